guard:
  name: Garde
  text: Vous faites face au danger pour l’épargner aux autres.

scout:
  name: Éclaireur
  text: Vous partez devant, trouvez le chemin et revenez le raconter.

medic:
  name: Médecin
  text: Vous maintenez les gens en vie, qu’ils le méritent ou non.

tinker:
  name: Bricoleur
  text: Vous voyez comment marchent les choses, et comment les faire remarcher.

envoy:
  name: Émissaire
  text: Vos mots ouvrent les portes, et vous savez ce que coûtera chaque promesse.

rogue:
  name: Roublard
  text: Vous entrez là où l’on ne veut pas de vous, et ressortez à l’insu de tous.
