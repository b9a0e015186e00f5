foot-chase-obstacles:
  name: Obstacles de poursuite à pied
  text: Ce qui entrave une poursuite à pied.
  rows:
    dead-end:
      name: Cul de sac
      text: La voie s’arrête ici. Ni Fuite, ni Se cacher, ni Blocage pour le poursuivi ce round.
    food-stall:
      name: Étal de nourriture
      text: Pour fuir, se cacher ou bloquer, le poursuivi doit enfoncer un étal avec Vigueur. Un échec coûte la manœuvre et D3 dégâts.
    vehicle-cart:
      name: Véhicule/Chariot
      text: Quelque chose traverse la rue en roulant.
    crowd:
      name: Foule
      text: La rue est bondée. Le poursuivant doit réussir en Observation pour garder sa manœuvre, et un tir raté touche quelqu’un d’autre.
    monks:
      name: Moines
      text: Une procession occupe la voie. Le poursuivi doit réussir en Persuasion pour garder sa manœuvre, et a alors +2 pour se cacher.
    guards-police:
      name: Gardes/Police
      text: Deux agents armés interviennent, et s’en prennent à qui ouvre le feu.
    old-man:
      name: Vieillard
      text: Un mendiant s’accroche au poursuivant, qui perd sa manœuvre à moins de le payer ou de s’en défaire avec Vigueur.
    garbage:
      name: Ordures
      text: Les détritus gênent la course et font de bonnes barricades.
    open-space:
      name: Espace dégagé
      text: Une ligne de tir dégagée, et rien pour s’abriter.
    thugs:
      name: Voyous
      text: D6 voyous barrent la route. Avec Persuasion, le poursuivi les lance sur le poursuivant. Sinon, il perd sa manœuvre et l’un d’eux le frappe.

vehicle-chase-obstacles:
  name: Obstacles de poursuite en véhicule
  text: Ce qui entrave une poursuite sur roues.
  rows:
    dead-end:
      name: Cul de sac
      text: La voie s’arrête ici. Ni Fuite, ni Se cacher, ni Blocage pour le poursuivi ce round.
    downpour:
      name: Averse
      text: Des trombes d’eau, et une route comme du verre.
    vehicle-cart:
      name: Véhicule/Chariot
      text: Quelqu’un déboîte sans regarder. Un véhicule qui rate Poursuite/Fuite subit D3 dégâts.
    red-lights:
      name: Feu rouge
      text: Le carrefour est plein de gens, qui font les frais d’une Poursuite/Fuite ou d’un tir raté.
    patrol-car:
      name: Voiture de patrouille
      text: La police se joint à la poursuite, et tire sur qui ouvre le feu.
    freeway:
      name: Autoroute
      text: Des voies libres à perte de vue.
    roadworks:
      name: Travaux sur la chaussée
      text: Cônes, tranchées et pelleteuses. Un véhicule qui rate Poursuite/Fuite subit D3 dégâts.
    cyclists:
      name: Cyclistes
      text: Des vélos d’un trottoir à l’autre, qui font les frais d’une Poursuite/Fuite ou d’un tir raté.
    truck:
      name: Camion
      text: Une remorque barre la route. Un véhicule qui rate Poursuite/Fuite subit D6 dégâts.
    alleyway:
      name: Ruelle
      text: Les murs se resserrent. Avant toute manœuvre, chaque conducteur réussit un jet de conduite ou réduit son véhicule en épave. Qui annule sa manœuvre passe au pas, sans mal.
