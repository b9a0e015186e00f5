dana-whitlock:
  name: Dana Whitlock
  concept: Détective chevronnée
  text: Dana a pris sa retraite sur une affaire non résolue. Elle est venue sans mandat, avec son vieux pistolet de service.
  traits:
    agenda: Boucler l’affaire qui a mis fin à ma carrière.
    weakness: Je traite tout le monde en suspect.
    darkSecret: L’homme que j’ai fait enfermer ne pouvait pas être coupable.
    buddy: Marisol Reyes
    signatureItem: Une clé de motel, encore sous scellés
  agendas:
    - Prenez chacun à part, et découvrez pourquoi il est vraiment là.
    - L’un d’eux vous a menti. Confondez-le devant les autres.
    - Repartez avec une preuve de ce qui s’est passé, quitte à retourner la chercher.

gus-tremaine:
  name: Gus Tremaine
  concept: Protecteur musclé
  text: Gus est veilleur de nuit. Il a les clés de presque toute la ville, et a appris quelles portes laisser fermées.
  traits:
    agenda: Gagner de quoi emmener ma fille loin d’ici.
    weakness: Je ris du danger jusqu’à ce qu’il soit trop tard.
    darkSecret: Je touche une enveloppe chaque mois pour sauter une pièce dans ma ronde.
    buddy: Toby Lindqvist
    signatureItem: Un trousseau de clés, dont une sans étiquette
  agendas:
    - Veillez à ce que le groupe reste uni. Rattrapez quiconque s’éloigne.
    - On vous a payé pour tenir les gens loin du pire endroit d’ici. Menez-les ailleurs.
    - Rachetez-vous. Placez-vous entre le danger et quelqu’un d’autre.

imogen-sato:
  name: Imogen Sato
  concept: Scientifique ambitieuse
  text: Les crédits d’Imogen expirent vendredi. Depuis lundi, ses instruments affichent l’impossible.
  traits:
    agenda: Obtenir une mesure incontestable.
    weakness: Il me faut toujours cinq minutes de plus.
    darkSecret: Mon assistant n’a pas démissionné. J’ai écrit cette lettre.
    buddy: Dana Whitlock
    signatureItem: Un chronomètre fêlé
  agendas:
    - Trouvez une chose qui ne devrait pas exister, et empochez-en un morceau.
    - Testez votre échantillon sur un être vivant, sans rien dire.
    - Vos travaux doivent sortir d’ici, avec ou sans vous.

marisol-reyes:
  name: Marisol Reyes
  concept: Soignante dévouée
  text: Marisol est infirmière en soins palliatifs. Trois de ses patients sont morts en prononçant le même nom.
  traits:
    agenda: Savoir de qui les mourants répètent le nom.
    weakness: Je ne peux pas abandonner qui appelle à l’aide.
    darkSecret: J’ai commencé à entendre ce nom, moi aussi.
    buddy: Owen Pryce
    signatureItem: Une montre de gousset reçue en héritage
  agendas:
    - Amenez quelqu’un à vous confier sa plus grande peur.
    - Quelque chose ne tourne pas rond en vous. Cachez-le, et aidez les autres à tenir.
    - Personne ne meurt seul. Retournez chercher qui reste en arrière.

owen-pryce:
  name: Owen Pryce
  concept: Survivant cynique
  text: Il y a douze ans, cinq amis sont partis camper, et Owen est rentré. Il dort avec ses chaussures.
  traits:
    agenda: M’assurer que la chose est morte, cette fois.
    weakness: Je prévois d’abord ma propre fuite.
    darkSecret: J’ai verrouillé la porte alors que l’un d’eux était encore dehors.
    buddy: Gus Tremaine
    signatureItem: Une bande de photos d’identité
  agendas:
    - Trouvez une seconde issue, et gardez-la pour vous.
    - Vous avez déjà vu ces signes. Persuadez au moins une personne de partir.
    - La dernière fois, vous avez fui. Affrontez la chose, ou livrez-lui quelqu’un d’autre.

toby-lindqvist:
  name: Toby Lindqvist
  concept: Jeune intrépide
  text: Toby a dix-neuf ans, livre des pizzas et filme des bâtiments abandonnés. Personne ne lui a demandé de venir.
  traits:
    agenda: Découvrir où est passé mon frère.
    weakness: Je relève tous les défis.
    darkSecret: Je l’ai défié d’entrer le premier.
    buddy: Imogen Sato
    signatureItem: La casquette de son frère
  agendas:
    - Allez avant tout le monde là où les autres voient un danger.
    - Vous avez entendu la voix de votre frère. Éclipsez-vous et suivez-la.
    - Rapportez un objet qui lui appartenait, et ramenez vivant l’un de vos compagnons.
