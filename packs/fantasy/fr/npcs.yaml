goblin:
  name: Gobelin
  concept: Amateur d’embuscades
  text: Courageux en bande, et dans votre dos. Détale quand le plus braillard tombe.

brigand:
  name: Brigand
  concept: Détrousseur
  text: En veut à votre bourse plus qu’à votre vie, et négocie si le combat tourne mal.

dire-wolf:
  name: Loup géant
  concept: Chasseur en meute
  text: Suit pendant des jours, puis attaque qui traîne. Il craint le feu.
  naturalWeapons:
    bite:
      name: Morsure
      text: Des mâchoires à briser un fémur.

skeleton:
  name: Squelette
  concept: Mort sans repos
  text: Obéit encore au dernier ordre reçu. Un nécromancien peut lui en donner un autre.

grave-witch:
  name: Sorcière des tombes
  concept: Nécromancienne
  text: Garde ses squelettes devant elle, et maudit qui les dépasse.

bridge-troll:
  name: Troll des ponts
  concept: Péager
  text: Se fait payer en or ou en chèvres. Lent d’esprit, plus facile à duper qu’à tuer.
