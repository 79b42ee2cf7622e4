package adventure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Kinds of event: a scene divides the log, and the posts after it are its page.
const (
	kindScene = "scene"
	kindPost  = "post"
)

// startPage puts a title in the log. The posts after it are shown as one page.
func startPage(title, picture string, env *engine.Env) {
	env.Log(engine.Event{Kind: kindScene, Picture: picture, Head: engine.Say("%v", title)})
}

// post adds the narrator's words to the page.
func post(env *engine.Env, lines ...engine.Text) {
	if len(lines) > 0 {
		env.Log(engine.Event{Kind: kindPost, Actor: engine.GM, Face: "gm", Head: engine.Say("Narrator"), Lines: lines})
	}
}

// emphasised sets **these words** in bold.
func emphasised(words string) engine.Text {
	before, rest, _ := strings.Cut(words, "**")
	bold, after, paired := strings.Cut(rest, "**")
	if !paired {
		return engine.Say("%v", words)
	}
	return engine.Say("%v%v%v", before, engine.Strong(bold), emphasised(after))
}

// narrate posts texts from the file, a paragraph to a line, and marks the page as unread.
func (s *State) narrate(env *engine.Env, texts ...string) {
	var lines []engine.Text
	for _, text := range texts {
		if text != "" {
			s.Unread = true
		}
		if env.Logging() {
			for _, paragraph := range paragraphs(s.fill(text)) {
				lines = append(lines, emphasised(paragraph))
			}
		}
	}
	post(env, lines...)
}

// hero is whom the text means by {hero}: the last to act, or else a person, or else a bot.
func (s *State) hero() engine.Member {
	for _, id := range slices.Concat([]engine.ID{s.Hero}, s.Seated) {
		if m, found := s.member(id); found {
			return m
		}
	}
	if party := s.party(); len(party) > 0 {
		return party[0]
	}
	return engine.Member{Name: "the hero"}
}

// heroWord is the one word in braces that is not a counter's name.
const heroWord = "hero"

var inBraces = regexp.MustCompile(`\{([^{}]{1,200})\}`)

// fill puts the hero's name in place of {hero}, and a counter's value in place of its name in braces.
func (s *State) fill(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return inBraces.ReplaceAllStringFunc(text, func(braced string) string {
		name := braced[1 : len(braced)-1]
		if name == heroWord {
			return s.hero().Name
		}
		if counter := s.story().counter(name); counter != nil {
			return strconv.Itoa(s.count(counter))
		}
		return braced
	})
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

func paragraphs(text string) []string {
	var found []string
	for _, part := range blankLine.Split(text, -1) {
		if words := strings.Fields(part); len(words) > 0 {
			found = append(found, strings.Join(words, " "))
		}
	}
	return found
}
