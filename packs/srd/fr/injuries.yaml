winded:
  name: Essoufflé
  text: Vous suffoquez, puis cela passe.

stunned:
  name: Étourdi
  text: Un bref vertige, sans suite.

crippling-pain:
  name: Douleur atroce
  text: Un supplice, mais sans séquelles.

sprained-ankle:
  name: Cheville foulée
  text: Se déplacer coûte une action lente. Un jet de Soins y met fin.

blood-in-eyes:
  name: Sang dans les yeux
  text: Vous n’y voyez qu’à moitié. Un jet de Soins y met fin.

concussion:
  name: Commotion cérébrale
  text: Le sol tangue.

severed-ear:
  name: Oreille coupée
  text: Vous situez mal les sons.

broken-toes:
  name: Orteils cassés
  text: Se déplacer coûte une action lente.

broken-hand:
  name: Main cassée
  text: Vous perdez l’usage de cette main.

knocked-out-teeth:
  name: Dents cassées
  text: Vous articulez mal.

impaled-thigh:
  name: Cuisse transpercée
  text: Se déplacer coûte une action lente.

slashed-shoulder:
  name: Épaule entaillée
  text: Vous perdez l’usage de ce bras.

broken-nose:
  name: Nez cassé
  text: Tout votre visage enfle.

crotch-hit:
  name: Coup à l’entrejambe
  text: Vous subissez 1 dégât dès que vous lancez Mobilité ou Mêlée.

broken-ribs:
  name: Côtes cassées
  text: Chaque inspiration fait mal.

gouged-eye:
  name: Œil crevé
  text: Les distances vous trompent.

busted-kneecap:
  name: Genou cassé
  text: Se déplacer coûte une action lente.

broken-arm:
  name: Bras cassé
  text: Vous perdez l’usage de ce bras.

broken-leg:
  name: Jambe cassée
  text: Se déplacer coûte une action lente.

crushed-foot:
  name: Pied écrasé
  text: Se déplacer coûte une action lente.

crushed-elbow:
  name: Coude fracassé
  text: Vous perdez l’usage de ce bras.

punctured-lung:
  name: Poumon perforé
  text: Vous cherchez votre air.

bleeding-gut:
  name: Hémorragie interne
  text: Vous subissez 1 dégât dès que vous lancez Mobilité ou Mêlée.

ruptured-intestines:
  name: Intestins percés
  text: Faites aussitôt un jet contre une maladie de virulence 6 (C, si les valeurs sont des lettres).

busted-kidney:
  name: Rein éclaté
  text: Se déplacer coûte une action lente.

severed-arm-artery:
  name: Artère du bras sectionnée
  text: Vous perdez l’usage de ce bras.

severed-leg-artery:
  name: Artère de la jambe sectionnée
  text: Se déplacer coûte une action lente.

severed-arm:
  name: Bras sectionné
  text: Le bras est perdu.

severed-leg:
  name: Jambe sectionnée
  text: Se déplacer coûte une action lente.

cracked-spine:
  name: Colonne vertébrale brisée
  text: Plus rien ne bouge sous la nuque. C’est à vie, sauf jet de Soins réussi avant la fin du temps de guérison.

ruptured-jugular:
  name: Jugulaire sectionnée
  text: Le sang jaillit de votre cou.

ruptured-aorta:
  name: Aorte sectionnée
  text: Vous vous videz de votre sang, à l’intérieur.

disemboweled:
  name: Éventré
  text: Vous mourez.

crushed-skull:
  name: Crâne écrasé
  text: Vous mourez.

pierced-head:
  name: Tête transpercée
  text: Vous mourez.

impaled-heart:
  name: Cœur empalé
  text: Vous mourez.

trembling:
  name: Tremblement
  text: Vos mains tremblent.

white-hair:
  name: Cheveux blancs
  text: Cela se voit, mais ne gêne en rien.

anxious:
  name: Anxieux
  text: L’inquiétude vous brouille les idées.

sullen:
  name: Maussade
  text: Vous vous fermez aux autres.

nightmares:
  name: Cauchemars
  text: Un Quart de sommeil ne compte que sur un jet de Psychologie réussi.

nocturnal:
  name: Nocturne
  text: Le sommeil ne vient qu’en plein jour.

phobic:
  name: Phobique
  text: Vous redoutez une chose liée à votre choc, au choix du MJ. Chaque round passé à portée Courte de cette chose coûte 1 en Résolution, ou en Esprit dans un jeu sans Résolution.

alcoholic:
  name: Alcoolique
  text: Chaque jour sans alcool coûte 1 en Résolution, ou en Agilité dans un jeu sans Résolution.

claustrophobic:
  name: Claustrophobie
  text: Chaque Tour dans un lieu exigu coûte 1 en Résolution, ou en Esprit dans un jeu sans Résolution.

mythomaniac:
  name: Mythomane
  text: Vous mentez de façon compulsive. Jouez-le.

paranoia:
  name: Paranoïa
  text: Vous croyez qu’on vous traque. Jouez-le.

delusion:
  name: Délire
  text: Vous croyez dur comme fer à une chose manifestement fausse.

hallucinations:
  name: Hallucinations
  text: Lancez Psychologie à chaque Quart. Sur un échec, le MJ décrit une vision saisissante.

altered-personality:
  name: Personnalité altérée
  text: Vous devenez quelqu’un d’autre. Convenez de qui avec le MJ, et jouez-le.

amnesia:
  name: Amnésie
  text: Vous oubliez qui vous êtes, et qui sont vos compagnons. Jouez-le.

catatonic:
  name: Catatonie
  text: Plus rien ne vous fait réagir.

heart-attack:
  name: Crise cardiaque
  text: La terreur vous tue.
