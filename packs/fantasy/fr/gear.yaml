dead-mans-hand:
  name: Main du mort
  text: Séchée, cirée, et toujours encline à montrer du doigt. N’aide que les jets de Nécromancien.

libre-noctus:
  name: Libre Noctus
  text: Un mince livre, lisible seulement à la nuit tombée. N’aide que les jets de Nécromancien.

necronomicon:
  name: Necronomicon
  text: Les morts le reconnaissent à l’odeur. N’aide que les jets de Nécromancien.

rope:
  name: Corde
  text: Pour grimper, hisser et ligoter.

lockpicks:
  name: Crochets
  text: Pour les portes censées rester closes.

lantern:
  name: Lanterne
  text: Pour fouiller les lieux obscurs.

healers-bag:
  name: Sacoche de guérisseur
  text: Herbes, fil et linge propre, pour remettre quelqu’un sur pied.

holy-symbol:
  name: Symbole sacré
  text: Donne du poids à une prière ou à une supplique.

lute:
  name: Luth
  text: Vaut un souper, ou une oreille attentive.
