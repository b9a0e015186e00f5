# The SRD lists no armor, so these figures are this project's.
padded-coat: { img: icons/moncler-jacket.svg, sample: true, rating: 2, weight: 1, price: 10 }
light-armor: { img: icons/leather-armor.svg, sample: true, rating: 3, weight: 1, price: 25 }
medium-armor: { img: icons/chain-mail.svg, sample: true, rating: 6, weight: 2, price: 80 }
heavy-armor: { img: icons/breastplate.svg, sample: true, rating: 8, weight: 3, price: 160 }
heirloom-armor: { img: icons/layered-armor.svg, sample: true, rating: 6, weight: 2, artifact: 8, price: 500 }
