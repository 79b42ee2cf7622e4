package table

import (
	"math/rand/v2"
	"strings"
)

var (
	adjectives = strings.Fields(`Amber Ashen Copper Crooked Drowsy Emerald Gilded Hidden Hollow Jolly Lucky Midnight
		Misty Painted Restless Salty Scarlet Silver Sunken Velvet Wandering Whispering Wild Winter`)
	nouns = strings.Fields(`Anchor Badger Bell Bridge Candle Compass Crown Ferry Fox Griffin Harbour Heron
		Kettle Key Lantern Magpie Mill Oak Orchard Otter Raven Road Stag Tower`)
)

func randomTableName() string {
	return "The " + adjectives[rand.N(len(adjectives))] + " " + nouns[rand.N(len(nouns))]
}
