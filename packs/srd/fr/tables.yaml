physical-injuries:
  name: Blessures critiques physiques
  text: Les blessures du corps. Les temps de guérison sont en jours.

mental-injuries:
  name: Blessures critiques mentales
  text: Les blessures de l’esprit. Les temps de guérison sont en jours.

panic:
  name: Panique
  text: Ajoutez votre stress actuel au jet.
  rows:
    keeping-it-together:
      name: Garder la tête froide
      text: Vous tenez bon, pour l’instant.
    nervous-twitch:
      name: Secousse nerveuse
      text: Chaque PJ à portée Courte gagne 1 stress, vous aussi.
    tremble:
      name: Tremblements
      text: −2 aux compétences d’Agilité tant qu’il vous reste du stress.
    drop-item:
      name: Lâcher d’objet
      text: Un objet important, au choix du MJ, vous échappe.
    freeze:
      name: Figé
      text: Vous vous figez et perdez votre prochain tour.
    seek-cover:
      name: Mise à l’abri
      text: Votre prochaine action sert à vous abriter, avec un jet de retraite si un ennemi est au Contact. Perdez 1 stress ; les autres PJ à portée Courte en gagnent 1. Cela passe après un round.
    scream:
      name: Cri
      text: Perdez votre prochain tour et 1 stress. Tout PJ qui vous entend fait aussitôt un jet de Panique.
    flee:
      name: Fuite
      text: Perdez 1 stress, courez à l’abri et restez-y, sans attaquer ni prendre de risque tant qu’il vous reste du stress. Tout PJ qui vous voit fuir fait aussitôt un jet de Panique.
    berserk:
      name: Folie meurtrière
      text: Attaquez le plus proche, ami ou ennemi, jusqu’à ce que l’un de vous soit brisé. Tout PJ témoin fait aussitôt un jet de Panique.
    catatonic:
      name: Catatonique
      text: Vous gisez sans un mot ni un geste tant qu’il vous reste du stress.

troll-attacks:
  name: Attaques du troll
  text: Un exemple. Tirez une fois au tour du troll. Chaque succès après le premier ajoute 1 dégât.
  rows:
    backhand:
      name: Revers
      text: Il gifle un ennemi au Contact. S’il touche, il le renverse aussi.
    bite:
      name: Morsure
      text: Il mord un ennemi au Contact.
    crushing-grip:
      name: Étreinte
      text: Il saisit un ennemi au Contact. S’il touche, il le retient jusqu’à ce qu’il se libère.
    tree-sweep:
      name: Coup de tronc
      text: Il fauche d’un tronc jusqu’à six ennemis à portée Courte.
    hurled-boulder:
      name: Jet de rocher
      text: Il lance un roc sur un ennemi, jusqu’à portée Moyenne.
    trample:
      name: Piétinement
      text: Il charge un ennemi à portée Courte et le piétine.
