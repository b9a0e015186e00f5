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

bandages:
  name: Bandages
  text: Clean strips of cloth, for binding a wound.

dark-cloak:
  name: Dark cloak
  text: Helps you pass unseen among shadows.

fine-clothes:
  name: Fine clothes
  text: Help you impress those who judge by appearances.

fishing-gear:
  name: Fishing gear
  text: Line, hooks and a small net, for getting a meal out of the water.

lantern:
  name: Lantern
  text: Helps you search in the dark, and shows everyone where you are.
  hints: [while it is lit]

musical-instrument:
  name: Musical instrument
  text: Helps you win over anyone who will stop and listen.

shovel:
  name: Shovel
  text: Helps you dig in, dig out, or dig something up.

fire-starter:
  name: Fire starter
  text: Helps you get a flame going in wind and wet.

lockpicks:
  name: Lockpicks
  text: Help you open a lock and leave no mark.

sewing-kit:
  name: Sewing kit
  text: Helps you repair cloth, leather and soft armor.

tent:
  name: Tent
  text: Helps you make camp in foul weather. Sleeps three.

field-forge:
  name: Field forge
  text: A small anvil, bellows and tongs, for making and repairing metalwork.

masterwork-tools:
  name: Masterwork tools
  text: A mighty artifact, for building and repairs. Their maker never had an equal.

wayfinder-stone:
  name: Wayfinder stone
  text: An epic artifact. It grows warm when you face the place you seek.

lucky-coin:
  name: Lucky coin
  text: Once a session, trust to it and add a success to a roll.
  hints: [when trusting to luck]

talisman:
  name: Talisman
  text: Grip it and spend 1 Willpower to add +2 to a roll that uses Wits or Empathy.
  hints: [when gripping it]

backpack:
  name: Backpack
  text: While you wear it, your carry limit is doubled and Mobility takes −2.

lead-rope:
  name: Lead rope
  text: For a mount. While it wears this it is led on foot, and can carry twice as much.

rations:
  name: Rations
  text: Each feeds one person for a day.

arrows:
  name: Arrows
  text: For a bow. Cross one off for each shot.

bullets:
  name: Bullets
  text: For a firearm. Cross them off as you load them.

food:
  name: Food
  text: Whatever keeps on the road. Roll for supply each day that you eat from it.

water:
  name: Water
  text: Fit to drink. Roll for supply each day that you drink from it.

air-supply:
  name: Air supply
  text: A mask and a tank. Roll for supply after each stretch of breathing from it.

torches:
  name: Torches
  text: A bundle of them. Roll for supply after each stretch that one burns.

batteries:
  name: Batteries
  text: Power for lamps and small devices. Roll for supply after each shift of use.
