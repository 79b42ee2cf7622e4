package yamlfile

import "fmt"

// MaxScenes is how many an adventure can have.
const MaxScenes = 3000

// mostEntries bounds the lists at the top of a pack, an adventure or a scenario, before a game is asked to check
// them.
var mostEntries = map[string]int{
	"monsters": 20000, "opponents": 20000, "scenes": MaxScenes, "classes": 200, "cast": 200,
	"spells": 1000, "miracles": 1000, "items": 1000, "heroes": 1000, "rivals": 1000,
	"chart": 1000, "sample": 1000, "tables": 1000,
}

// refersTo gives the lists in which the names under a key are looked up.
var refersTo = map[string][]string{
	"class": {"classes"}, "spells": {"spells"}, "miracles": {"miracles"}, "items": {"items"},
	"monster": {"monsters"}, "heroes": {"heroes"}, "opponents": {"monsters", "opponents"},
	"item": {"items"}, "give": {"items"}, "take": {"items"}, "deed": {"deeds"}, "unless": {"deeds", "items"},
}

// maxComparisons bounds the work of looking up every name that a file uses, each by a search through its list.
const maxComparisons = 2_000_000

// maxFoes bounds those of all an adventure's fights, each of which is tried at every size of party.
const maxFoes = 10000

// checkLists refuses lists that are too long, or too slow to look names up in. It also sets f.comparisons.
func (f *File) checkLists() error {
	lengths, uses := map[string]int{}, map[string]int{}
	for _, entry := range f.Root.Entries {
		length := len(entry.Value.Items)
		if most, bounded := mostEntries[entry.Key]; bounded && length > most {
			return faultf(entry.Line, "%s has more entries than the limit of %d: split the file", entry.Key, most)
		}
		lengths[entry.Key] = length
		countUses("", entry.Value, uses)
	}
	if uses["foe"] > maxFoes {
		return faultf(0, "the fights name more foes than the limit of %d: split the file", maxFoes)
	}
	lengths["deeds"] = uses["deeds"]
	for key, lists := range refersTo {
		for _, list := range lists {
			f.comparisons += uses[key] * lengths[list]
		}
	}
	if f.comparisons > maxComparisons {
		return Fault{Cause: fmt.Sprintf("the names that entries use, times the length of the lists that they are in, "+
			"come to more than the limit of %d: split the file", maxComparisons)}
	}
	return nil
}

// countUses counts the single values under each key. A long one counts as several, since it is slower to compare.
func countUses(key string, n *Node, uses map[string]int) {
	const usualLength = 256
	if n.Kind == Scalar {
		uses[key] += 1 + len(n.Text)/usualLength
	}
	for _, item := range n.Items {
		countUses(key, item, uses)
	}
	for _, entry := range n.Entries {
		countUses(entry.Key, entry.Value, uses)
	}
}
