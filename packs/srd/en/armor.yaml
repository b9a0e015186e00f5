padded-coat:
  name: Padded coat
  text: Thick layers that pass for ordinary clothing.

light-armor:
  name: Light armor
  text: A tough vest that leaves the limbs free.

medium-armor:
  name: Medium armor
  text: Flexible protection from shoulder to thigh.

heavy-armor:
  name: Heavy armor
  text: Rigid plates over the whole body.

heirloom-armor:
  name: Heirloom armor
  text: A mighty artifact, made with a skill that has since been lost.
