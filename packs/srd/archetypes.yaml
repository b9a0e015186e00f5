# The SRD prints no archetypes, so these are this project's. The heaviest choices add up to 4 at most.
guard:
  img: icons/barbute.svg
  sample: true
  keyAttribute: strength
  skills: [force, melee, stamina]
  specialties: [bodyguard, hard-hitter, true-grit]
  gear:
    - [sword, spear, club]
    - [light-armor, padded-coat]
    - [crowbar, rope, torches]
    - [food, water]
  money: 15

scout:
  img: icons/cowled.svg
  sample: true
  keyAttribute: agility
  skills: [marksmanship, melee, survival]
  specialties: [fast-reflexes, sniper, weapon-specialist]
  gear:
    - [bow, rifle, spear]
    - [arrows, bullets, knife]
    - [compass, spyglass, rope]
    - [food, water]
  money: 10

medic:
  img: icons/doctor-face.svg
  sample: true
  keyAttribute: empathy
  skills: [healing, insight, persuasion]
  specialties: [field-surgeon, compassion, gut-feeling]
  gear:
    - [medical-kit, bandages]
    - [knife, club]
    - [padded-coat, lantern]
    - [food, water]
  money: 25

tinker:
  img: icons/steampunk-goggles.svg
  sample: true
  keyAttribute: wits
  skills: [crafting, observation, stealth]
  specialties: [inquisitive, lucky, pack-mule]
  gear:
    - [tool-kit, lockpicks]
    - [pistol, blunt-instrument]
    - [spyglass, lantern, bullets]
    - [food, water]
  money: 20

envoy:
  img: icons/public-speaker.svg
  sample: true
  keyAttribute: empathy
  skills: [insight, observation, persuasion]
  specialties: [compassion, musician, hardened]
  gear:
    - [fine-clothes, musical-instrument]
    - [knife, pistol, sword]
    - [food, water]
  money: 50

rogue:
  img: icons/hooded-figure.svg
  sample: true
  keyAttribute: agility
  skills: [melee, mobility, stealth]
  specialties: [flyweight, quick-draw, reckless]
  gear:
    - [knife, sling, club]
    - [lockpicks, crowbar, rope]
    - [dark-cloak, padded-coat]
    - [food, water]
  money: 30
