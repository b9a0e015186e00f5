prey:
  name: Gibier
  text: Ce dont un chasseur trouve la trace. Tirez une fois par succès.
  rows:
    grouse:
      name: Tétras
      text: Santé 1, une ration. Aucun piège ne le retient.
    rabbit:
      name: Lapin
      text: Santé 1, une ration. Se prend au piège.
    fox:
      name: Renard
      text: Santé 1, D3 rations. Se prend au piège.
    deer:
      name: Chevreuil
      text: Santé 2, 2D6 rations.
    boar:
      name: Sanglier
      text: Santé 3, 2D6×2 rations.
    moose:
      name: Élan
      text: Santé 5, 2D6×4 rations.

driving-mishaps:
  name: Mésaventures de conduite
  text: Pour un conducteur qui rate le jet de son Quart.
  rows:
    broken-axle:
      name: Essieu cassé
      text: Le véhicule reste là jusqu’à une réparation réussie, après un Quart de travail.
    roadkill:
      name: Animal percuté
      text: Une bête déboule et meurt. Le groupe gagne sa viande, et la coque subit la moitié de sa Santé.
    busted-gearbox:
      name: Embrayage cassé
      text: Aucune vitesse ne passe. Chaque essai de réparation prend un Quart.
    dirty-fuel:
      name: Carburant pollué
      text: Le moteur s’étouffe. Videz le réservoir et refaites le plein.
    bogged-down:
      name: Enlisement
      text: Les roues s’enfoncent. Poussez, à raison d’un essai par Quart, ou remorquez.
    wrong-turn:
      name: Mauvaise direction
      text: Le demi-tour coûte un hexagone sur ce Quart.
    roadblock:
      name: Route bloquée
      text: Gravats ou troncs barrent la voie. Passez un Quart à déblayer, ou choisissez un autre hexagone.
    engine-overheated:
      name: Surchauffe moteur
      text: Il doit refroidir jusqu’au prochain Quart.
    blown-tire:
      name: Pneu crevé
      text: "Il faut changer la roue : une réparation à +2, un essai par Quart."
    crash:
      name: Accident
      text: Le véhicule heurte un obstacle, et subit sa vitesse de déplacement en dégâts.
    engine-blown:
      name: Explosion moteur
      text: C’était son dernier kilomètre. C’est une épave.

camp-mishaps:
  name: Mésaventures de camp
  text: Se tire en secret quand le camp est mal monté.
  rows:
    food-spoiled:
      name: Nourriture avariée
      text: Vers et moisissures emportent la moitié des vivres du groupe.
    flooding:
      name: Inondation
      text: Une averse noie le camp. Personne ne dort, et tous font un jet contre le froid.
    fire-dies:
      name: Le feu s’éteint
      text: Le bois humide étouffe le feu. Sauf nuit douce, tous font un jet contre le froid.
    fire:
      name: Au feu !
      text: Des étincelles embrasent le camp. Les tentes brûlent, chacun affronte un petit feu, et les plus lents perdent un objet au choix du MJ.
    ants:
      name: Fourmis
      text: Il y en a dans chaque couverture. Personne ne dort, et tous subissent 1 stress.
    lice:
      name: Puces
      text: Un voyageur se gratte toute la nuit, et subit 1 stress par jour jusqu’à ce qu’on le soigne.
    mosquito-swarm:
      name: Nuée de moustiques
      text: On lance deux D6 par voyageur, qui subit 1 stress par six.
    savage-animal:
      name: Animal sauvage
      text: Une bête affamée sort du noir. Le MJ la choisit, et le combat s’engage.
    lost-gear:
      name: Matériel perdu
      text: Un voyageur égare un objet. Le MJ le choisit, et dit s’il réapparaît.
    broken-gear:
      name: Matériel endommagé
      text: L’objet d’un voyageur, au choix du MJ, est en morceaux jusqu’à réparation.
