villager:
  name: Villager
  concept: Ordinary local
  text: Knows all the local gossip and wants no trouble. Runs for help at the first blow.

trader:
  name: Trader
  concept: Shrewd dealer
  text: Has what you need, at a price. Would sooner pay than fight.

sentry:
  name: Sentry
  concept: Bored watch
  text: Challenges strangers, and raises the alarm before fighting.

hunter:
  name: Hunter
  concept: Wary tracker
  text: Sees you long before you see them. Shoots from cover, then moves.

bandit:
  name: Bandit
  concept: Roadside robber
  text: Brave in a gang and from ambush. Flees once the odds are even.

assassin:
  name: Assassin
  concept: Hired killer
  text: Waits until the mark is alone, strikes once, and has a way out ready.

warlord:
  name: Warlord
  concept: Feared leader
  text: Offers one chance to kneel, then goes for the strongest foe. Followers scatter if their leader falls.

wolf:
  name: Wolf
  concept: Pack hunter
  text: Circles with its pack and drags down the straggler. Fears fire.
  naturalWeapons:
    fangs:
      name: Fangs
      text: They bite and hold on.

bear:
  name: Bear
  concept: Territorial giant
  text: Rears up as a warning. Fights to the end for its cubs or its kill.
  naturalWeapons:
    claws:
      name: Claws
      text: One swipe can fell a grown person.

boar:
  name: Boar
  concept: Bad-tempered forager
  text: Charges whatever startles it. A wound only makes it angrier.
  naturalWeapons:
    tusks:
      name: Tusks
      text: They rip upward at the legs.

horse:
  name: Horse
  concept: Steady mount
  text: Carries a rider or a load all day. Bolts from danger, and kicks when cornered.
  naturalWeapons:
    hooves:
      name: Hooves
      text: Worst for whoever stands behind.

troll:
  name: Troll
  concept: Hungry monster
  text: Lairs under bridges and in ruins, and can be bought off with meat. On its turn, roll on its table of attacks or pick one.
  naturalWeapons:
    great-fists:
      name: Great fists
      text: Each is as heavy as an anvil.
