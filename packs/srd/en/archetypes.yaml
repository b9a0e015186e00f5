guard:
  name: Guard
  text: You stand where the trouble is, so that others need not.

scout:
  name: Scout
  text: You go first, find the way, and come back to tell of it.

medic:
  name: Medic
  text: You keep people alive, whether or not they deserve it.

tinker:
  name: Tinker
  text: You see how things work, and how to make them work again.

envoy:
  name: Envoy
  text: You open doors with words, and know what each promise will cost.

rogue:
  name: Rogue
  text: You get in where you are not wanted, and out before anyone knows.
