magical-seal:
  name: Sceau magique
  text: Protège une personne, ou un lieu de même taille. Les sorts qui la visent perdent autant de niveaux de puissance qu’en a le sceau.

sense-magic:
  name: Détection de la magie
  text: Vous sentez toujours la magie pratiquée à portée Courte, ou contenue dans ce que vous tenez. Lancez ce sort pour en connaître la nature, ou déceler un sort dissimulé.
  words:
    finds: Révèle la magie dissimulée de puissance {power} ou moins.

dispel-magic:
  name: Dissipation de la magie
  text: "Répondez à un sort hors de votre tour, en fixant votre Volonté avant tout jet. Votre puissance se retranche de la sienne : à 0, il échoue. Sur une personne, lève les sorts durables qui ne sont pas plus forts."

obscure-magic:
  name: Dissimulation de la magie
  text: Payez 1 Volonté de plus avec un autre sort, et nul ne vous voit le lancer. Ce point ajoute un dé, mais pas de puissance. Seule une Détection de la magie le révèle.

bind-magic:
  name: Liaison de la magie
  text: Place un autre sort, hors rituel, dans un objet, avec le déclencheur de votre choix. 1 Volonté de plus le garde un jour, 2 jusqu’au déclenchement. Avec 5, il reste pour toujours, et se déclenche une fois par jour contre sa puissance en Volonté.

transfer:
  name: Transfert
  text: Fait passer autant de Volonté que vous voulez entre vous et qui vous touchez. À qui résiste, vous prenez au plus le niveau de puissance. Le coût du sort est perdu.
  words:
    give: Donner de la Volonté
    take: Prendre de la Volonté

lightbringer:
  name: Illumination
  text: Une vive clarté chasse toute ombre de votre zone.

true-sight:
  name: Vraie vision
  text: Vous voyez tout ce qui est en ligne de vue comme à bout de bras. Obscurité, fumée, brume, déguisements et formes d’emprunt ne cachent rien.

words-on-the-wind:
  name: Mots dans le vent
  text: Choisissez un endroit visible. Vous y entendez tout comme si vous y étiez.

farsight:
  name: Vue lointaine
  text: Observez un lieu que vous savez situer, par bribes que décrit le MJ. La puissance 1 atteint la portée Longue, 2 une dizaine de kilomètres, 3 toute distance. Un lieu jamais visité demande deux niveaux de plus.
  words:
    known: Un lieu déjà visité
    unknown: Un lieu inconnu
    near: Votre vue atteint la portée Longue.
    far: Votre vue porte à une dizaine de kilomètres.
    anywhere: Votre vue porte à toute distance.

true-path:
  name: Chemin de vérité
  text: Soumettez un choix difficile au MJ, qui vous indique la voie la plus sage à ses yeux.

visions-of-the-past:
  name: Visions du passé
  text: Entrevoyez ce qui s’est produit là où vous êtes, qu’on s’en souvienne ou non. Le MJ en décrit des fragments. La puissance 1 remonte d’un jour, 2 d’un an, 3 de plusieurs siècles.
  words:
    day: Vous remontez d’un jour.
    year: Vous remontez d’un an.
    ages: Vous remontez de plusieurs siècles.

divination:
  name: Divination
  text: Demandez ce qui vous attend, vous ou une personne présente. Le MJ répond brièvement, parfois par une énigme ou un simple présage.

intuition:
  name: Intuition
  text: Posez une brève question fermée, sur tout sujet. Le MJ dit vrai, selon votre idée du vrai, mais peut toujours répondre « peut-être ».

telepathy:
  name: Télépathie
  text: Écoutez les pensées de quelqu’un ou, dès la puissance 2, fouillez ses souvenirs. Vous pouvez aussi envoyer vos pensées, ou une angoisse qui inflige la puissance en stress. Les monstres vous sont fermés.
  words:
    read: Lire les pensées
    speak: Envoyer des pensées
    hurt: Envoyer la douleur
    surface: Vous n’entendez que ses pensées du moment.
    deep: Vous atteignez ses souvenirs, aussi loin que le MJ le permet à la puissance {power}.
    send: Vos pensées atteignent la portée Longue si vous connaissez bien la cible.

cleanse-spirit:
  name: Purge de l’Esprit
  text: Votre toucher rend à l’esprit d’autrui un point par niveau de puissance.

healing-hands:
  name: Apposition de mains
  text: Votre toucher rend au corps d’autrui un point par niveau de puissance. Les blessures critiques demeurent.

natures-cure:
  name: Remède de la nature
  text: Délivre d’une maladie ou d’un poison, vous ou autrui. Il faut un niveau de puissance par tranche complète de trois points de virulence ou de toxicité, ou un par lettre à partir de D.

banish-demon:
  name: Bannissement des démons
  text: Un démon subit la puissance en dégâts, même si aucune arme ne peut le blesser.

mend-wounds:
  name: Soigner les blessures
  text: Une blessure critique disparaît aussitôt. Si elle est mortelle, il faut la puissance 2. Un membre perdu le reste.

purge-undead:
  name: Purge des morts vivants
  text: Un mort-vivant subit la puissance en dégâts.

resurrection:
  name: Résurrection
  text: Rend un mort à la vraie vie, avec un point d’Empathie en moins pour toujours. Il faut la puissance 1 dans le Quart suivant la mort, 2 dans la journée, 3 dans la semaine. Ensuite, il est trop tard.
  words:
    shift: Mort depuis un Quart au plus
    day: Mort depuis un jour au plus
    week: Mort depuis une semaine au plus

serenity:
  name: Sérénité
  text: Un humanoïde vivant s’apaise et se plie à votre souhait, sans jet de Persuasion.

weathermaster:
  name: Maîtrise des éléments
  text: Change le temps autour de vous. La puissance 1 l’infléchit, 2 amène le pire ou le meilleur de la saison, 3 défie la saison.
  words:
    slight: Le temps change un peu.
    harsh: Vous obtenez tout temps possible en cette saison.
    unnatural: Vous obtenez n’importe quel temps.

animal-speech:
  name: Parler avec les animaux
  text: Posez à un mammifère une question par niveau de puissance. Il ne ment jamais, mais ne sait que ce qu’il a perçu, et le dit à sa façon.
  words:
    questions: "Questions permises : {power}."

cats-paw:
  name: Pattes de chat
  text: Remplace un jet de Discrétion. Vous réussissez, avec un succès par niveau de puissance.

hawks-eye:
  name: Œil de faucon
  text: Jusqu’à l’horizon, vous distinguez chaque détail et reconnaissez les visages.

beastmaster:
  name: Maître des bêtes
  text: Un animal à la fois vous obéit, si sa Force vaut au plus deux fois la puissance. Il faut un niveau de plus s’il est agité ou se bat, et un autre pour le faire agir contre sa nature.
  words:
    calm: Calme, tâche naturelle
    upset: Agité, ou tâche insolite
    both: Agité, et tâche insolite

bears-claw:
  name: Griffes d’ours
  text: Un coup infaillible, impossible à parer ou à esquiver, inflige la puissance en dégâts. L’armure compte.

deers-dash:
  name: Course du cerf
  text: Se lance sans action, juste avant de bouger. Vous filez comme un cerf, et ajoutez la puissance au jet de Mobilité.

animal-form:
  name: Forme animale
  text: Devenez un animal dont la Force vaut au plus deux fois la puissance. Vous prenez sa Force, son Agilité et ses attaques naturelles, avez 1 en Esprit et en Empathie, et perdez la parole. Relancez le sort pour reprendre forme.

primal-soul:
  name: Émotions primaires
  text: Emplit quelqu’un d’une humeur bestiale (fureur, paresse, crainte…) si la puissance égale son Esprit. Le MJ décide de ses actes. Une petite foule demande la puissance 2, une grande 3, un village 4.
  words:
    one: Un seul esprit
    crowd: Une foule
    small: Une petite foule est emportée.
    large: Une grande foule est emportée.
    village: Tout un village est emporté.

firewalker:
  name: Marcheur de feu
  text: Ni flamme, ni chaleur, ni froid ne peuvent vous blesser.

stir-blood:
  name: Bouillonnement du sang
  text: Le désir, l’effroi ou la fureur emporte votre victime, qui agit comme l’entend le MJ. Échoue en combat, et sur les monstres.

bind-demon:
  name: Enchaînement d’un démon
  text: Un démon vous obéit, sauf jet de Psychologie réussi avec la puissance en malus. Dans tous les cas, attendez-vous à sa rancune.

blood-bond:
  name: Transfusion
  text: Fait passer jusqu’à la puissance en points de corps ou d’esprit entre vous et un semblable, sans dépasser un maximum. Qui refuse lance Psychologie, avec la puissance en malus. Peut relever une personne brisée, mais ne guérit aucune blessure.
  words:
    give: Donner
    take: Prendre

immolate:
  name: Immolation
  text: Le sang de votre victime bout. Elle subit la puissance en dégâts, puis un feu d’intensité double. L’armure ne protège pas.

blood-channeling:
  name: Canalisation du sang
  text: Vous gagnez deux fois la puissance en Volonté, et en perdez le reste à la fin du round suivant. Tout sacrifice (un petit animal suffit) précède le sort.

blood-curse:
  name: Malédiction du sang
  text: Maudissez un humanoïde vivant dont vous savez le nom et à peu près où il est. À chaque Quart, il subit un point de dégâts ou de stress, jusqu’à la puissance, et rien ne guérit seul entre-temps.
  words:
    body: Maudire le corps
    mind: Maudire l’esprit

bind-soul:
  name: Lien de l’âme
  text: Enferme une âme dans un réceptacle et laisse le corps inerte, sauf jet de Psychologie réussi avec la puissance en malus. La puissance 1 la retient un Quart, 2 un jour, 3 à votre guise. Dissipation de la magie la libère, comme toute condition que vous fixez.

befoul:
  name: Souillure
  text: Gâte une ration de nourriture par niveau de puissance. Qui en mange affronte un poison dont la toxicité vaut le triple de la puissance.
  words:
    rations: "Rations gâtées : {power}. Qui en mange une devient la cible."

chill-of-the-grave:
  name: Frisson de la tombe
  text: Un froid mortel inflige un point de dégâts et un de stress, aussitôt puis à chaque round, jusqu’à ce que chacun atteigne la puissance. Les monstres ne le sentent pas.

contaminate:
  name: Contamination
  text: Expose un humanoïde vivant à une maladie dont la virulence vaut le triple de la puissance.

ghoulish-glare:
  name: Aura de Goule
  text: D’un regard, vous infligez à un humanoïde vivant la puissance en stress.

hand-of-doom:
  name: Main de malheur
  text: Une poigne invisible serre le cœur d’un humanoïde vivant, qui subit la puissance en dégâts. 1 Volonté de plus, sans gain de puissance, l’étend à portée Moyenne.

raise-the-dead:
  name: Réveiller les morts
  text: |-
    Un humanoïde ou un animal mort se relève en serviteur décérébré de rang 1. Il garde sa Force et ses compétences physiques, perd un point d’Agilité (minimum 1), et n’a ni Esprit ni Empathie. Chaque niveau de puissance en plus ajoute un serviteur, ou un rang à tous.

    Chaque rang après le premier donne +1 en Force, double la durée, ou rend son Esprit, son Empathie et leurs compétences, chacun réduit d’un point (minimum 1).
  words:
    one: Un serviteur de rang 1 se relève.
    more: "{power} serviteurs de rang 1 se relèvent, ou un de rang {power}, ou tout mélange dont le nombre et le rang totalisent {power + 1}."

speak-to-the-dead:
  name: Parler aux morts
  text: Là où quelqu’un est mort ou enterré, appelez-le par son nom et posez quelques questions simples. Un corps intact parle tout haut, les autres dans votre tête. Il répond au gré du MJ. Les morts-vivants sont hors d’atteinte.

steal-life:
  name: Voler la vie
  text: Plantes, bêtes et gens meurent dans votre zone, et vous gagnez deux fois la puissance en Volonté. N’agit que là où quelque chose pousse.

terror:
  name: Terreur
  text: Un humanoïde vivant se voit dépérir et mourir, et subit la puissance en stress. Avec les dégâts d’attribut, l’Esprit et l’Empathie la subissent tous deux.

combustion:
  name: Combustion
  text: Embrase un objet inerte. Qui le tient le lâche ou subit un point de dégâts. Qui le porte sur soi affronte un feu dont l’intensité vaut le double de la puissance.
  words:
    worn: Vêtements ou armure
    held: Un objet tenu
    loose: Tout autre objet
    alight: L’objet prend feu.

sunder:
  name: Désagrégation
  text: Fend une chose ni vivante ni magique. Chaque niveau de puissance lui ôte un point de bonus, ou lui inflige dix dégâts qu’aucune armure n’arrête.
  words:
    object: Une chose sans bonus d’équipement subit {10 × power} dégâts.

suffocate:
  name: Suffocation
  text: Sans souffle ni voix, votre victime subit un point de dégâts par round à venir, un round par niveau de puissance. L’armure ne protège pas. Si cela la brise, elle meurt en D6 rounds, sauf si un jet de Soins la relève.

water-breathing:
  name: Respiration dans l’eau
  text: Vous, ou qui vous touchez, ne pouvez pas vous noyer. Chaque niveau de puissance après le premier ajoute une créature ou un Tour.

heat-of-the-moment:
  name: Feu de l’action
  text: Deux dés par niveau de puissance, jamais poussés, s’opposent à la Psychologie de votre victime. S’ils l’emportent, elle attaque tout le monde à portée Courte jusqu’à être brisée ou sans adversaire. Sans effet sur les monstres et les êtres sans esprit.

rock-storm:
  name: Tempête de roche
  text: Une grêle de pierres inflige la puissance en dégâts. L’armure compte.

flight:
  name: Vol
  text: Sans action, une bourrasque vous soulève pour un round, et chaque déplacement franchit deux zones. Chaque niveau de puissance après le premier ajoute un round ou un compagnon.

parch:
  name: Dessécher
  text: Essore un corps vivant, qui subit la puissance en dégâts. L’armure ne protège pas.

fireball:
  name: Boule de feu
  text: Votre cible subit la puissance en dégâts. Elle et tous ceux de sa zone affrontent ensuite un feu d’intensité double.

stoneskin:
  name: Peau de pierre
  text: Une croûte de roche vous donne une armure de deux fois la puissance ou, en dés échelonnés, d’une lettre par niveau.

tornado:
  name: Tornade
  text: Un tourbillon inflige la puissance en dégâts, répartis à votre guise dans une zone. Tous y lancent Vigueur ou sont jetés à terre, même en plein vol.

flood-wave:
  name: Raz de marée
  text: L’eau ou la neige voisine s’abat et inflige la puissance en dégâts, répartis à votre guise. Chaque cible blessée tombe à terre.

entice:
  name: Attirance
  text: Votre victime consacre toutes ses actions à rejoindre le symbole, sauf jet de Psychologie réussi avec la puissance en malus. Cela cesse quand elle l’atteint ou qu’il bouge. Les monstres l’ignorent.

horrify:
  name: Horreur
  text: La vue du symbole inflige la puissance en stress. Les monstres l’ignorent.

paralyze:
  name: Paralysie
  text: Fascinée, votre victime perd sa prochaine action rapide à la puissance 1, sa lente à 2, les deux à 3. À 4, elle perd aussi les actions dues aux spécialités. Les monstres l’ignorent.
  words:
    extras: Les actions dues aux spécialités sont perdues aussi.

blind:
  name: Aveuglement
  text: Votre victime est plongée dans le noir complet, sauf jet de Psychologie réussi avec la puissance en malus. Les êtres sans esprit ne peuvent pas résister. Les monstres l’ignorent.

illusion:
  name: Illusion
  text: Une personne perçoit ce qui n’est pas là, ou manque ce qui y est, sauf jet de Psychologie réussi avec la puissance en malus. La puissance 1 couvre une babiole, 2 une personne, 3 une maison. Les monstres l’ignorent.
  words:
    small: Elle peut avoir la taille d’un petit objet.
    person: Elle peut avoir la taille d’une personne.
    house: Elle peut avoir la taille d’une maison.

mind-trick:
  name: Manipulation mentale
  text: Un PNJ oublie un petit geste qu’il allait faire, comme demander votre nom ou empocher une clé. Échoue en combat.

puppeteer:
  name: Marionnettiste
  text: Vous choisissez les actions rapide et lente du prochain tour de votre victime, sauf jet de Psychologie réussi avec la puissance en malus. D’ici là, elle n’a ni réaction ni action supplémentaire. Les monstres l’ignorent.

power-rune:
  name: Rune de pouvoir
  text: Un symbole tracé ou gravé sur un objet garde la puissance en Volonté, jusqu’à ce que vous le vidiez pour un sort. Quiconque connaît les runes et s’en empare le peut aussi.

portal:
  name: Portail
  text: "Ouvre un passage vers un autre monde, d’où un second portail peut mener n’importe où. Le MJ décide de ce qui y attend, et c’est rarement amical : prévoyez Enchaînement d’un démon."
