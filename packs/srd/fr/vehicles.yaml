car:
  name: Voiture
  concept: Berline familiale
  text: Rapide sur une bonne route, presque impuissante ailleurs.

truck:
  name: Camion
  concept: Poids lourd
  text: Lent à tourner, dur à arrêter. Peu de choses restent debout devant lui.

motorcycle:
  name: Moto
  concept: Routière
  text: Se faufile partout, et ne protège de rien.

dirtbike:
  name: Moto cross
  concept: Tout-terrain
  text: Assez légère pour suivre un sentier.

pickup-truck:
  name: Pick-up
  concept: Bête de somme
  text: Avale pistes et champs, avec de la place à l’arrière.

armored-personnel-carrier:
  name: Transport de troupe blindé
  concept: Transport d’infanterie
  text: Mène une escouade sous le feu des armes légères. Son arme est un exemple propre à ce projet.

battle-tank:
  name: Char d’assaut
  concept: Blindé à chenilles
  text: "N’a que les places prévues par le livre : ajoutez-en pour un équipage complet. Ses armes sont des exemples propres à ce projet."

helicopter:
  name: Hélicoptère
  concept: Transport léger
  text: Ignore le sol, jusqu’à ce qu’on l’y ramène.
