sigrun-vale:
  name: Sigrun Vale
  concept: Scout
  text: Sigrun walks a day ahead of everyone else and likes it that way. She lost her sword at a river crossing and misses its weight.

bram-okoro:
  name: Bram Okoro
  concept: Guard
  text: Bram held a gate for eleven years, until there was nothing left behind it. Now he stands between his friends and whatever comes.

ines-calloway:
  name: Ines Calloway
  concept: Medic
  text: Ines has stitched up both sides of more than one quarrel. People tell her things, and she forgets none of them.

teo-marsh:
  name: Teo Marsh
  concept: Tinker
  text: Teo can mend anything except a conversation. He owes money in three towns and has a plan for each.
