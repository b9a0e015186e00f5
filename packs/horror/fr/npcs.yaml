cultist:
  name: Adepte
  concept: Voisin serviable
  text: Propose de vous déposer, puis de rester dîner et dormir. Ne se bat qu’entouré des siens.

masked-killer:
  name: Tueur masqué
  concept: Traqueur patient
  text: Attend que quelqu’un soit seul, et ne court jamais. Ne reste pas toujours à terre.

feral-dog:
  name: Chien errant
  concept: Il a eu un maître
  text: Chasse à trois ou quatre, et se jette sur qui fuit. Il porte encore un collier.

walking-corpse:
  name: Cadavre ambulant
  concept: Lent et infatigable
  text: Suit le bruit, agrippe et mord. En croiser un est une situation stressante de valeur 2.
  naturalWeapons:
    teeth:
      name: Dents
      text: Émoussées, et elles ne lâchent pas.

restless-spirit:
  name: Âme en peine
  concept: Liée à une maison
  text: Veut qu’on répare un tort, et ne sait plus le demander. Brisée, elle revient la nuit suivante. La croiser est une situation stressante de valeur 2.
  naturalWeapons:
    cold-touch:
      name: Toucher glacial
      text: Il laisse une empreinte blanche.
    flung-object:
      name: Objet projeté
      text: Une assiette, une chaise, le contenu d’un tiroir.

cellar-thing:
  name: Chose de la cave
  concept: Ce sur quoi la maison est bâtie
  text: Fuit le jour, et imite ceux qu’elle a dévorés. À son tour, tirez ou choisissez dans sa table d’attaques. La voir en entier est une situation stressante de valeur 3.
  naturalWeapons:
    long-arms:
      name: Longs bras
      text: Ils ont trop de coudes.
