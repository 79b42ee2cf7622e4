package notify

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
)

const (
	// maxWebhookText is in characters. With its escapes and a link, a text fits Discord's 2,000 characters and ntfy's
	// 4,096 bytes.
	maxWebhookText = 800
	maxTitle       = 60
	// suppressEmbeds is the flag of a Discord message that has no link previews.
	suppressEmbeds = 1 << 2
)

var (
	// A notice starts with Deckhand's own words and is one line, so headings, quotes and lists need no escape.
	discordEscapes = strings.NewReplacer(
		`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, "`", "\\`", `|`, `\|`, `<`, `\<`, `[`, `\[`, `]`, `\]`, `://`, `\://`)
	slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// webhookRequest writes a message in the form of the target's service. base is the server's address, or empty.
func webhookRequest(ctx context.Context, target Target, m Message, base string) (*http.Request, error) {
	text := oneLine(m.Text, maxWebhookText)
	link := m.link(base)
	switch target.Service {
	case Discord:
		return jsonRequest(ctx, target.URL, map[string]any{
			"content":          withLink(discordEscapes.Replace(text), link),
			"allowed_mentions": map[string]any{"parse": []string{}},
			"flags":            suppressEmbeds,
		})
	case Slack:
		return jsonRequest(ctx, target.URL, map[string]any{
			"text":   slackEscapes.Replace(withLink(text, link)),
			"mrkdwn": false, "link_names": false, "unfurl_links": false, "unfurl_media": false,
		})
	default:
		return ntfyRequest(ctx, target.URL, oneLine(m.Title, maxTitle), text, link)
	}
}

func withLink(text, link string) string { return strings.TrimSuffix(text+"\n"+link, "\n") }

func jsonRequest(ctx context.Context, url string, value any) (*http.Request, error) {
	body, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return newPost(ctx, url, "application/json", body)
}

func ntfyRequest(ctx context.Context, url, title, text, link string) (*http.Request, error) {
	request, err := newPost(ctx, url, "text/plain; charset=utf-8", []byte(withLink(text, link)))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Title", encodeHeader(title))
	if link != "" {
		request.Header.Set("Click", link)
	}
	return request, nil
}

// encodeHeader writes a text as RFC 2047 says, unless it is plain ASCII.
// Package mime would leave alone a name that itself looks encoded, and ntfy would then decode it.
func encodeHeader(text string) string {
	isASCII := !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
	if isASCII && !strings.Contains(text, "=?") {
		return text
	}
	return "=?UTF-8?B?" + base64.StdEncoding.EncodeToString([]byte(text)) + "?="
}

func newPost(ctx context.Context, url, contentType string, body []byte) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("User-Agent", "Deckhand ("+projectURL+")")
	return request, nil
}
