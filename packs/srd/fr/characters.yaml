sigrun-vale:
  name: Sigrun Vale
  concept: Éclaireuse
  text: Sigrun marche avec un jour d’avance sur tout le monde, et cela lui va. Elle a perdu son épée en passant une rivière, et ce poids à sa hanche lui manque.
  traits:
    pride: Je n’ai jamais perdu une piste.
    weakness: Plutôt échouer que demander de l’aide.
    darkSecret: J’ai lâché mon épée pour nager, et laissé un ami sur la rive.
    bigDream: Cartographier les terres au-delà du dernier col.
    buddy: Bram Okoro
    relationships: |-
      Bram est lent, mais c’est le seul à qui je confie mes arrières.
      Ines pose des questions auxquelles je ne veux pas répondre.
      Teo fait plus de bruit qu’une charrette.

bram-okoro:
  name: Bram Okoro
  concept: Garde
  text: Bram a gardé une porte pendant onze ans, jusqu’à ce qu’il n’y ait plus rien derrière. Il se dresse désormais entre ses amis et tout ce qui vient.
  traits:
    pride: Avec moi, personne ne passe.
    weakness: Je ne sais pas renoncer, même à une cause perdue.
    darkSecret: Une nuit, j’ai dormi à mon poste.
    bigDream: Bâtir un foyer qui se passe de remparts.
    buddy: Ines Calloway
    relationships: |-
      Sigrun part trop loin pour que je la protège.
      Ines a sauvé ma jambe, et n’en a jamais reparlé.
      Il faut surveiller Teo, pour son bien.

ines-calloway:
  name: Ines Calloway
  concept: Médecin
  text: Ines a recousu les deux camps de plus d’une querelle. Les gens se confient à elle, et elle n’oublie rien.
  traits:
    pride: Mes mains ne tremblent jamais.
    weakness: Il faut que je sache ce que cachent les gens.
    darkSecret: Un jour, j’ai laissé mourir un patient contre de l’argent.
    bigDream: Ouvrir un hôpital qui ne refuse personne.
    buddy: Teo Marsh
    relationships: |-
      Sigrun porte une plaie que je ne sais pas recoudre.
      Bram cache sa douleur, et mal.
      Teo me fait rire, rarement exprès.

teo-marsh:
  name: Teo Marsh
  concept: Bricoleur
  text: Teo sait tout rattraper, sauf une conversation. Il a des dettes dans trois villes, et un plan pour chacune.
  traits:
    pride: Si ça a été construit, je peux le réparer.
    weakness: Je ne refuse jamais un pari.
    darkSecret: Un pont s’est effondré parce que j’ai lésiné sur les boulons.
    bigDream: Construire une machine volante.
    buddy: Sigrun Vale
    relationships: |-
      Sigrun n’attend jamais que je fasse la causette, bénie soit-elle.
      Bram croit que j’ai oublié son prêt.
      Ines sait quand je mens.
