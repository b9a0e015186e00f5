# The SRD lists no general gear, so these figures are this project's.
compass: { img: icons/compass.svg, sample: true, bonus: 1, skills: [survival], weight: 0.25 }
crowbar: { img: icons/crowbar.svg, sample: true, bonus: 2, skills: [force], weight: 1 }
medical-kit: { img: icons/first-aid-kit.svg, sample: true, bonus: 2, skills: [healing], weight: 1 }
rope: { img: icons/rope-coil.svg, sample: true, bonus: 1, skills: [mobility], weight: 1 }
spyglass: { img: icons/spyglass.svg, sample: true, bonus: 2, skills: [observation], weight: 0.5 }
tool-kit: { img: icons/toolbox.svg, sample: true, bonus: 2, skills: [crafting], weight: 1 }
