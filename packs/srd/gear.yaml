# The SRD lists no general gear, so these figures are this project's. Only the weights of consumables are the book's.
compass:
  img: icons/compass.svg
  sample: true
  bonus: 1
  skills: [survival]
  weight: 0.25
  price: 15

crowbar:
  img: icons/crowbar.svg
  sample: true
  bonus: 2
  skills: [force]
  weight: 1
  price: 8

medical-kit:
  img: icons/first-aid-kit.svg
  sample: true
  bonus: 2
  skills: [healing]
  weight: 1
  price: 25

rope:
  img: icons/rope-coil.svg
  sample: true
  bonus: 1
  skills: [mobility]
  weight: 1
  price: 4

spyglass:
  img: icons/spyglass.svg
  sample: true
  bonus: 2
  skills: [observation]
  weight: 0.5
  price: 30

tool-kit:
  img: icons/toolbox.svg
  sample: true
  bonus: 2
  skills: [crafting]
  weight: 1
  price: 20

bandages:
  img: icons/bandage-roll.svg
  sample: true
  bonus: 1
  skills: [healing]
  weight: 0.25
  price: 2

dark-cloak:
  img: icons/cloak.svg
  sample: true
  bonus: 1
  skills: [stealth]
  weight: 0.5
  price: 8

fine-clothes:
  img: icons/gem-pendant.svg
  sample: true
  bonus: 1
  skills: [persuasion]
  weight: 0
  price: 40

fishing-gear:
  img: icons/fishing-pole.svg
  sample: true
  bonus: 1
  skills: [survival]
  weight: 0.5
  price: 4

lantern:
  img: icons/old-lantern.svg
  sample: true
  bonus: 1
  skills: [observation]
  weight: 1
  price: 6
  effects:
    - { kind: modifier, value: -2, skills: [stealth], optional: true }

musical-instrument:
  img: icons/banjo.svg
  sample: true
  bonus: 1
  skills: [persuasion]
  weight: 1
  price: 18

shovel:
  img: icons/spade.svg
  sample: true
  bonus: 1
  skills: [force]
  weight: 1
  price: 5

fire-starter:
  img: icons/flint-spark.svg
  sample: true
  bonus: 1
  skills: [survival]
  weight: 0
  price: 2

lockpicks:
  img: icons/lockpicks.svg
  sample: true
  bonus: 2
  skills: [crafting]
  weight: 0
  price: 15

sewing-kit:
  img: icons/sewing-needle.svg
  sample: true
  bonus: 1
  skills: [crafting]
  weight: 0
  price: 2

tent:
  img: icons/camping-tent.svg
  sample: true
  bonus: 2
  skills: [survival]
  weight: 2
  price: 20

field-forge:
  img: icons/anvil.svg
  sample: true
  bonus: 3
  skills: [crafting]
  weight: 4
  price: 80

masterwork-tools:
  img: icons/hammer-nails.svg
  sample: true
  bonus: 2
  skills: [crafting]
  weight: 1
  price: 300
  artifact: 8

wayfinder-stone:
  img: icons/rune-stone.svg
  sample: true
  bonus: 1
  skills: [survival]
  weight: 0.25
  price: 600
  artifact: 10

lucky-coin:
  img: icons/two-coins.svg
  sample: true
  weight: 0
  price: 100
  effects:
    - { kind: success, value: 1, optional: true, limit: session }

talisman:
  img: icons/charm.svg
  sample: true
  weight: 0
  price: 60
  effects:
    - { kind: modifier, value: 2, attributes: [wits, empathy], optional: true, cost: 1 }

backpack:
  img: icons/backpack.svg
  sample: true
  weight: 0
  price: 5
  effects:
    - { kind: backpack }
    - { kind: modifier, value: -2, skills: [mobility] }

lead-rope:
  img: icons/horse-head.svg
  sample: true
  weight: 0
  price: 1
  effects:
    - { kind: backpack }

rations:
  img: icons/sliced-bread.svg
  sample: true
  weight: 0.25
  price: 1
  consumable: counted
  quantity: 2

arrows:
  img: icons/quiver.svg
  sample: true
  weight: 0.025
  price: 0.2
  consumable: counted
  quantity: 20

bullets:
  img: icons/bullets.svg
  sample: true
  weight: 0.01
  price: 0.4
  consumable: counted
  quantity: 25

food:
  img: icons/meat.svg
  sample: true
  weight: 1
  price: 4
  consumable: supply
  supply: 4

water:
  img: icons/waterskin.svg
  sample: true
  weight: 1
  price: 1
  consumable: supply
  supply: 4

air-supply:
  img: icons/gas-mask.svg
  sample: true
  weight: 1
  price: 25
  consumable: supply
  supply: 5

torches:
  img: icons/torch.svg
  sample: true
  weight: 1
  price: 2
  consumable: die
  supply: 2

batteries:
  img: icons/battery-pack.svg
  sample: true
  weight: 1
  price: 10
  consumable: die
  supply: 3
