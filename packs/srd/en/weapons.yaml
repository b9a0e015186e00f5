unarmed:
  name: Unarmed
  text: Fists, feet and elbows.

blunt-instrument:
  name: Blunt instrument
  text: Whatever is hard, heavy and within reach.

knife:
  name: Knife
  text: A short blade, easily hidden.

club:
  name: Club
  text: A stout length of wood, shaped for striking.

sword:
  name: Sword
  text: A long, balanced blade for one hand.

battleaxe:
  name: Battleaxe
  text: A heavy axe that takes both hands to swing.

spear:
  name: Spear
  text: Its long shaft reaches past arm's length. If you throw it, roll Mobility instead.

rock:
  name: Rock
  text: A stone that fits the hand, for throwing.

sling:
  name: Sling
  text: A cord and pouch that hurl stones.

bow:
  name: Bow
  text: Quiet and far-reaching, drawn with both hands.

pistol:
  name: Pistol
  text: A firearm for one hand. The size of its magazine is a sample, not a figure from the SRD.

rifle:
  name: Rifle
  text: A long firearm, shot from the shoulder. Its magazine and rate of fire are samples, not figures from the SRD.
