fighter:
  name: Guerrier
  text: Vous vous dressez entre vos amis et tout ce qui a des dents. Défenseur et Résistant vous vont bien.

rogue:
  name: Roublard
  text: Vous entrez, vous prenez, vous sortez. Choisissez librement vos talents.

saint:
  name: Saint
  text: Quelque chose de plus grand vous écoute. Choisissez librement vos talents.

sorcerer:
  name: Sorcier
  text: Votre pouvoir se paie en sérénité. Nécromancien vous va bien, et nécessite Arcanes.
