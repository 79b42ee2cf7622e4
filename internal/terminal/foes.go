package terminal

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The page reads the same words in web/src/table/gm/foes.ts. Both are tested against testdata/foes.json.

const countPattern = `(?P<count>-?\d+(?:[.,]\d+)?)`

var (
	amounts = map[string]int{
		"zero": 0, "no": 0, "one": 1, "two": 2, "a pair of": 2, "a couple of": 2, "three": 3, "four": 4, "five": 5, "six": 6,
		"seven": 7, "eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "a dozen": 12,
	}
	// counted is "3 x goblins", "3 goblins", "goblins x3", "goblins 3x" and "goblins (3)".
	counted = []*regexp.Regexp{
		regexp.MustCompile(`(?i)^` + countPattern + ` ?(?:x |[×*] ?)(?P<name>.+)$`),
		regexp.MustCompile(`(?i)^[x×]?` + countPattern + ` (?P<name>.+)$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?)(?: x| ?[×*]) ?` + countPattern + `$`),
		regexp.MustCompile(`(?i)^(?P<name>.+) ` + countPattern + ` ?[x×]$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?) ?\([x×]?` + countPattern + `\)$`),
	}
	unspaced = regexp.MustCompile(`^(\d+)(\D.*)$`)
	inWords  = regexp.MustCompile(`(?i)^(` + strings.Join(slices.Sorted(maps.Keys(amounts)), "|") + `) (.+)$`)
	article  = regexp.MustCompile(`(?i)^(?:an?|the) `)
	// The number in "Two Headed Ogre" counts heads.
	bodyParts = regexp.MustCompile(`(?i)^\S+ (?:headed|eyed|legged|tailed|handed|faced|fingered|toed) `)

	plurals       = [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"men", "man"}}
	plural        = regexp.MustCompile(`[^sui]s$`)
	unclearPlural = regexp.MustCompile(`(ss|sh|ch|x|v|i)es$`)
	wideDigits    = regexp.MustCompile(`[０-９]+`)
)

// wanted is one way to read what a GM typed. A count that is no whole number is 0.
type wanted struct {
	count int
	name  string
	// plain is whether the count is plainly meant, even for an opponent that is in no pack.
	plain bool
	match *engine.Foe
}

// readWanted reads words such as "3 goblins", "two wolves" or "Marsh Troll". A whole name wins over a count.
func readWanted(typed string, foes []engine.Foe) wanted {
	words := strings.Join(strings.Fields(wideDigits.ReplaceAllStringFunc(typed, width.Narrow.String)), " ")
	bare := article.ReplaceAllString(words, "")
	readings := slices.Concat([]wanted{{count: 1, name: words}, {count: 1, name: bare}}, countedReadings(words), countedReadings(bare))
	for _, w := range readings {
		w.match = findFoe(w.name, foes)
		if w.match != nil {
			return w
		}
	}
	w := readings[max(0, slices.IndexFunc(readings, func(w wanted) bool { return w.plain }))]
	if w.count > 1 {
		// Each of several is named for one. Only the plainest plural is undone.
		if plural.MatchString(w.name) && !unclearPlural.MatchString(w.name) {
			w.name = strings.TrimSuffix(w.name, "s")
		}
		w.name = text.Capital(w.name)
	}
	// "An owlbear" is an Owlbear, but "The Baker" is a name.
	if w.name == words && bare != words && bare != text.Capital(bare) {
		w.name = text.Capital(bare)
	}
	return w
}

func countedReadings(text string) (readings []wanted) {
	for _, pattern := range counted {
		if parts := pattern.FindStringSubmatch(text); parts != nil {
			count, _ := strconv.Atoi(parts[pattern.SubexpIndex("count")])
			readings = append(readings, wanted{count: count, name: parts[pattern.SubexpIndex("name")], plain: true})
		}
	}
	if parts := inWords.FindStringSubmatch(text); parts != nil {
		readings = append(readings, wanted{count: amounts[strings.ToLower(parts[1])], name: parts[2], plain: plural.MatchString(parts[2])})
	}
	if parts := unspaced.FindStringSubmatch(text); parts != nil {
		count, _ := strconv.Atoi(parts[1])
		readings = append(readings, wanted{count: count, name: parts[2]})
	}
	return slices.DeleteFunc(readings, func(w wanted) bool { return bodyParts.MatchString(text) && !bodyParts.MatchString(w.name) })
}

// findFoe takes a name or its plural, and then the last words of a name: "Dire Wolf" is a wolf.
func findFoe(name string, foes []engine.Foe) *engine.Foe {
	key := names.Key(name)
	forms := []string{name}
	for _, ending := range plurals {
		if stem, found := strings.CutSuffix(key, ending[0]); found {
			forms = append(forms, stem+ending[1])
		}
	}
	for _, form := range forms {
		if i := names.Index(foes, form, func(foe engine.Foe) string { return foe.Name }); i >= 0 {
			return &foes[i]
		}
	}
	forms[0] = key
	for i := range foes {
		words := names.Words(foes[i].Name)
		for from := 1; from < len(words); from++ {
			if slices.Contains(forms, strings.Join(words[from:], "")) {
				return &foes[i]
			}
		}
	}
	return nil
}

// askFoe gives the values that typed words settle of a move that adds opponents. The size of a new one is left to be asked.
func (p *player) askFoe(ctx context.Context) (map[string]string, error) {
	catalog, err := p.catalog(ctx)
	if err != nil {
		return nil, err
	}
	p.say("", p.paint(bold, "Who, and how many?")+" "+p.paint(faint, "Such as 3 goblins, or any name. Type b to go back."))
	line, err := p.read("")
	if err != nil {
		return nil, err
	}
	w := readWanted(line, catalog.Foes)
	switch {
	case line == "" || strings.EqualFold(line, "b"):
		return nil, errBack
	case w.count < 1:
		p.warn("That adds nobody. Give a whole number from 1 up.")
		return nil, errBack
	}
	values := map[string]string{"name": w.name}
	if w.match == nil {
		p.say("", p.paint("", fmt.Sprintf("%s is new: no pack here has that name. Give its size.", w.name)))
	} else {
		maps.Copy(values, w.match.Values)
		values["name"] = w.match.Name
	}
	values["count"] = strconv.Itoa(w.count)
	return values, nil
}
