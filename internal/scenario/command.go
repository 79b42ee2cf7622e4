package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// vocabulary is the names that a step can use.
type vocabulary struct {
	// people holds everyone who has been in the game, the latest first, so that a newcomer can take a leaver's name.
	people []engine.Member
	// phrases are the names of spells and the like, which may be several words.
	phrases []string
}

// addRoster learns the names of everyone who is in the game now.
func (v *vocabulary) addRoster(roster []engine.Member) {
	known := append([]engine.Member{{ID: engine.GM, Name: "gm"}}, roster...)
	for _, earlier := range v.people {
		if !slices.ContainsFunc(known, func(m engine.Member) bool { return names.Same(m.Name, earlier.Name) }) {
			known = append(known, earlier)
		}
	}
	v.people = known
}

func (v *vocabulary) names() []string {
	all := make([]string, len(v.people))
	for i, m := range v.people {
		all[i] = m.Name
	}
	return all
}

func (v *vocabulary) find(name string) (engine.ID, error) {
	if i := names.Index(v.names(), singleSpaced(name), singleSpaced); i >= 0 {
		return v.people[i].ID, nil
	}
	return engine.Nobody, fmt.Errorf("nobody is called %s%s", yamlfile.Excerpt(name), yamlfile.Suggest(name, v.names()))
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// parser reads one command from left to right.
type parser struct {
	*vocabulary
	rest string
	cmd  engine.Command
}

func parseCommand(text string, v *vocabulary, rules engine.Rules) (engine.Command, error) {
	p := &parser{vocabulary: v, rest: singleSpaced(text)}
	actor, err := p.person()
	if err != nil {
		return p.cmd, err
	}
	p.cmd.Actor = actor
	p.cmd.Verb = strings.ToLower(p.word())
	pattern, known := rules.Notation(p.cmd.Verb)
	switch {
	case p.cmd.Verb == "":
		return p.cmd, fmt.Errorf("%s has no verb: a command is WHO VERB ARGUMENTS", yamlfile.Excerpt(text))
	case !known:
		return p.cmd, fmt.Errorf("%s has no verb %s", rules.Info().Title, yamlfile.Excerpt(p.cmd.Verb))
	}
	err = p.arguments(strings.Fields(pattern))
	return p.cmd, err
}

// arguments reads the slots of a verb's notation in order. A key=value may stand before, between or after them.
func (p *parser) arguments(slots []string) error {
	for i, slot := range slots {
		if err := p.settings(); err != nil || p.rest == "" {
			return err
		}
		if err := p.fill(slot, slots[i+1:]); err != nil {
			return err
		}
	}
	if err := p.settings(); err != nil || p.rest == "" {
		return err
	}
	takes := "no arguments"
	if len(slots) > 0 {
		takes = strings.ToUpper(strings.Join(slots, " "))
	}
	return fmt.Errorf("%s is left over: %s takes %s", yamlfile.Excerpt(p.rest), p.cmd.Verb, takes)
}

func (p *parser) fill(slot string, later []string) error {
	switch slot {
	case "target", "targets":
		return p.targets(slot == "targets", later)
	case "cards":
		return p.cards(later)
	case "name":
		p.cmd.Name = p.phrase(len(later) == 0)
		return nil
	case "text":
		p.cmd.Text = p.prose()
		return nil
	}
	return p.cmd.Set(slot, p.word())
}

func (p *parser) targets(several bool, later []string) error {
	for p.more() && (several || len(p.cmd.Targets) == 0) {
		leftOut := !p.atPerson() && p.fits(later)
		over := len(p.cmd.Targets) > 0 && p.atWords(later)
		if leftOut || over {
			break
		}
		id, err := p.person()
		if err != nil {
			return err
		}
		p.cmd.Targets = append(p.cmd.Targets, id)
	}
	return nil
}

// atWords is whether a list of targets has given way to a name or text. In "check Bran Luck 9", Luck is the ability
// even if someone is called that.
func (p *parser) atWords(later []string) bool {
	if len(later) == 0 || later[0] != "name" && later[0] != "text" {
		return false
	}
	ahead := *p
	_, err := ahead.person()
	return err != nil || !ahead.more() || ahead.fits(later)
}

func (p *parser) cards(later []string) error {
	targetFollows := slices.Contains(later, "target") || slices.Contains(later, "targets")
	for p.more() {
		c, err := card.Parse(p.peek())
		// Someone may be called Ah or As.
		if targetFollows && p.atPerson() && (err != nil || len(p.cmd.Cards) > 0) {
			break
		}
		if err != nil {
			over := len(later) > 0 && len(p.cmd.Cards) > 0
			if over || p.fits(later) {
				break
			}
			return err
		}
		p.word()
		p.cmd.Cards.Add(c)
	}
	return nil
}

// fits is whether the next word plainly belongs to a later slot, so that the present one was left out or is over.
func (p *parser) fits(later []string) bool {
	_, cardErr := card.Parse(p.peek())
	_, numberErr := strconv.Atoi(p.peek())
	fitsCards := cardErr == nil && slices.Contains(later, "cards")
	fitsNumber := numberErr == nil && slices.Contains(later, "number")
	return fitsCards || fitsNumber
}

var setting = regexp.MustCompile(`^([a-z][a-zA-Z0-9_-]*)=`)

// more is whether an argument follows that is not a key=value.
func (p *parser) more() bool { return p.rest != "" && (!setting.MatchString(p.rest) || p.atPerson()) }

func (p *parser) settings() error {
	for p.rest != "" && !p.more() {
		var key string
		key, p.rest, _ = strings.Cut(p.rest, "=")
		value, quoted := p.quoted()
		if !quoted {
			value, p.rest, _ = strings.Cut(p.rest, " ")
		}
		if err := p.cmd.Set(key, value); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) atPerson() bool { return p.longest(p.names()) != "" }

func (p *parser) person() (engine.ID, error) { return p.find(p.oneOf(p.names())) }

// phrase reads the name of something other than a character. At the end of a command it may be any number of words.
func (p *parser) phrase(last bool) string {
	if last {
		return p.prose()
	}
	return p.oneOf(p.phrases)
}

// oneOf reads the longest of the known names, or else something in quotes, or else one word.
func (p *parser) oneOf(known []string) string {
	if name := p.longest(known); name != "" {
		p.skip(len(name))
		return name
	}
	if text, quoted := p.quoted(); quoted {
		return text
	}
	return p.word()
}

// longest is the longest start of the rest that spells one of the known names. A match that adds no space to the name
// comes first, so that "Al ice" starts with Al even if there is an Alice.
func (p *parser) longest(known []string) string {
	var best, bestKey, respaced string
	for end, r := range p.rest + " " {
		if end > maxSpelling {
			break
		}
		if !strings.ContainsRune(separators, r) {
			continue
		}
		typed := p.rest[:end]
		i := names.Index(known, typed, singleSpaced)
		sameAsBest := best != "" && names.Key(typed) == bestKey
		if i < 0 || sameAsBest {
			continue
		}
		wordsInName := max(len(names.Words(known[i])), len(strings.Fields(known[i])))
		if len(strings.Fields(typed)) <= wordsInName {
			best = typed
			bestKey = names.Key(typed)
		} else if respaced == "" {
			respaced = typed
		}
	}
	return cmp.Or(best, respaced)
}

// maxSpelling is the most bytes that a name may take to write, with each accent as a character of its own.
const maxSpelling = 8 * engine.MaxName

// prose reads up to the first key=value.
func (p *parser) prose() string {
	if text, quoted := p.quoted(); quoted {
		return text
	}
	var words []string
	for p.rest != "" && !setting.MatchString(p.rest) {
		var word string
		word, p.rest, _ = strings.Cut(p.rest, " ")
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

var inQuotes = regexp.MustCompile(`^(?:"(.*?)"|'(.*?)'|“(.*?)”|‘(.*?)’)(?:[ ,]|$)`)

func (p *parser) quoted() (string, bool) {
	match := inQuotes.FindStringSubmatch(p.rest)
	if match == nil {
		return "", false
	}
	p.skip(len(match[0]))
	return strings.Join(match[1:], ""), true
}

const separators = " ,"

func (p *parser) peek() string {
	if end := strings.IndexAny(p.rest, separators); end >= 0 {
		return p.rest[:end]
	}
	return p.rest
}

func (p *parser) word() string {
	word := p.peek()
	p.skip(len(word))
	return word
}

func (p *parser) skip(n int) { p.rest = strings.TrimLeft(p.rest[n:], separators) }
