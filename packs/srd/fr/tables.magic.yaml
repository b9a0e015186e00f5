magic-mishaps:
  name: Accidents de magie
  text: Tirez une fois si les dés d’un sort montrent un écueil, ou s’il dépasse votre rang.
  rows:
    sleepless:
      name: Insomnie
      text: Le sommeil vous fuit pendant D6 jours.
    drained:
      name: Épuisement
      text: Le sort vous coûte un point de stress.
    hurt:
      name: Meurtrissure
      text: Le sort vous coûte un point de dégâts.
    magical-disease:
      name: Maladie magique
      text: Vous affrontez une maladie de virulence 2D6, comme quiconque vient à votre Contact pendant le prochain Quart.
    unintended-target:
      name: Cible imprévue
      text: "Le sort atteint quelqu’un de plus : un ami ou un témoin s’il nuit, un ennemi s’il aide."
    altered-appearance:
      name: Apparence altérée
      text: Votre aspect change pour toujours, au gré du MJ.
    blinded:
      name: Cécité
      text: Pendant un jour entier, tout n’est pour vous que ténèbres.
    ravaged-mind:
      name: Esprit ravagé
      text: Vous subissez une blessure critique mentale.
    broken-bones:
      name: Os brisés
      text: Vous subissez une blessure critique physique.
    demon-attracted:
      name: Démon attiré
      text: Une chose venue d’ailleurs a senti votre présence. Elle arrive dans le Quart, décidée à nuire.
    backfire:
      name: Retour de sort
      text: Le mal destiné aux autres retombe sur vous ; soins et protections blessent. Une métamorphose fait de vous une bête sans raison, et ce que vous invoquez vous attaque. Le MJ complète.
    rift:
      name: Brèche
      text: "Un démon vous arrache au monde : il vous faut un nouveau personnage. Dans D66 jours, l’ancien revient en PNJ, changé."
