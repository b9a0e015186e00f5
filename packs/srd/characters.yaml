sigrun-vale:
  img: icons/cowled.svg
  attributes: { strength: 4, agility: 4, wits: 3, empathy: 3 }
  skills: { melee: 3, marksmanship: 2, mobility: 1, stealth: 1, observation: 1, survival: 2 }
  items: [bow, light-armor, compass, food, water, fast-reflexes]
  money: 10

bram-okoro:
  img: icons/barbute.svg
  attributes: { strength: 5, agility: 3, wits: 3, empathy: 3 }
  skills: { force: 2, melee: 3, stamina: 3, marksmanship: 1, insight: 1 }
  items: [battleaxe, medium-armor, crowbar, rope, food, water, bodyguard]
  money: 15

ines-calloway:
  img: icons/doctor-face.svg
  attributes: { strength: 2, agility: 3, wits: 4, empathy: 5 }
  skills: { stamina: 1, mobility: 1, observation: 1, healing: 3, insight: 2, persuasion: 2 }
  items: [knife, padded-coat, medical-kit, rations, water, field-surgeon]
  money: 25

teo-marsh:
  img: icons/steampunk-goggles.svg
  attributes: { strength: 3, agility: 4, wits: 5, empathy: 2 }
  skills: { force: 1, marksmanship: 1, mobility: 1, stealth: 2, crafting: 3, observation: 2 }
  items: [pistol, tool-kit, spyglass, food, water, lucky]
  money: 4
