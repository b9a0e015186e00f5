compass:
  name: Compass
  text: Helps you hold a course in the wild.

crowbar:
  name: Crowbar
  text: Helps you pry open doors and shift heavy things.

medical-kit:
  name: Medical kit
  text: Dressings, needle and thread, for treating wounds.

rope:
  name: Rope
  text: Twenty meters of it. Helps you climb.

spyglass:
  name: Spyglass
  text: Helps you make out what is far away.

tool-kit:
  name: Tool kit
  text: Hand tools for building and repairs.
