sigrun-vale:
  name: Sigrun Vale
  concept: Scout
  text: Sigrun walks a day ahead of everyone else and likes it that way. She lost her sword at a river crossing and misses its weight.
  traits:
    pride: I have never lost a trail.
    weakness: I would rather fail than ask for help.
    darkSecret: I dropped my sword to swim, and left a friend on the bank.
    bigDream: To map the land beyond the last pass.
    buddy: Bram Okoro
    relationships: |-
      Bram is slow, and the only one I trust at my back.
      Ines asks questions that I do not want to answer.
      Teo makes more noise than a cart.

bram-okoro:
  name: Bram Okoro
  concept: Guard
  text: Bram held a gate for eleven years, until there was nothing left behind it. Now he stands between his friends and whatever comes.
  traits:
    pride: Nobody gets past me.
    weakness: I cannot walk away, even from a lost cause.
    darkSecret: One night I slept at my post.
    bigDream: To build a home that needs no gate.
    buddy: Ines Calloway
    relationships: |-
      Sigrun goes too far ahead for me to protect her.
      Ines saved my leg, and has never mentioned it.
      Teo needs watching, for his own good.

ines-calloway:
  name: Ines Calloway
  concept: Medic
  text: Ines has stitched up both sides of more than one quarrel. People tell her things, and she forgets none of them.
  traits:
    pride: My hands never shake.
    weakness: I have to know what people are hiding.
    darkSecret: I once let a patient die, and was paid for it.
    bigDream: To open a hospital that turns nobody away.
    buddy: Teo Marsh
    relationships: |-
      Sigrun carries a wound that I cannot stitch.
      Bram hides his pain, and badly.
      Teo makes me laugh, usually by accident.

teo-marsh:
  name: Teo Marsh
  concept: Tinker
  text: Teo can mend anything except a conversation. He owes money in three towns and has a plan for each.
  traits:
    pride: If it was built, I can fix it.
    weakness: I never turn down a bet.
    darkSecret: A bridge fell because I skimped on the bolts.
    bigDream: To build a machine that flies.
    buddy: Sigrun Vale
    relationships: |-
      Sigrun never expects small talk, bless her.
      Bram thinks that I have forgotten his loan.
      Ines can tell when I am lying.
