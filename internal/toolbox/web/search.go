package web

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"golang.org/x/net/html"

	"mynah/internal/fault"
	"mynah/internal/host/web"
	"mynah/internal/policy"
	"mynah/internal/tool"
)

// engines holds the addresses of the search services that have a fixed one.
type engines struct{ brave, duckDuckGo string }

var publicEngines = engines{"https://api.search.brave.com/res/v1/web/search", "https://html.duckduckgo.com/html/"}

// hit is one search result.
type hit struct {
	Title   string `json:"title"`
	URL     string `json:"url"`
	Snippet string `json:"snippet"`
}

// engine is a search service, set up for a query.
type engine struct {
	name string
	exchange
	guard web.Guard
	parse func(r reply) ([]hit, error)
}

// choose picks Brave if there is a key, else SearXNG if there is an address, else DuckDuckGo.
func (es engines) choose(env *tool.Env, query string) (engine, error) {
	e := engine{name: "DuckDuckGo", method: http.MethodGet, guard: web.Guard{Allow: env.Config.Web.Allow}, parse: parseDuckDuckGo}
	address, values := es.duckDuckGo, url.Values{"q": {query}}
	if key := strings.TrimSpace(cmp.Or(os.Getenv("BRAVE_API_KEY"), env.Config.Keys["brave"])); key != "" {
		env.Redactor.Add(key)
		e.name, e.parse, address = "Brave", parseBrave, es.brave
		e.headers, e.private = map[string]string{"X-Subscription-Token": key, "Accept": "application/json"}, true
	} else if own := cmp.Or(os.Getenv("SEARXNG_URL"), env.Config.Web.SearXNG); own != "" {
		u, err := web.ParseURL(own)
		if err != nil {
			return e, fault.New(fault.ConfigInvalid, "web.searxng_url: %w", err)
		}
		// The user named this server, which is often a local one.
		e.guard.Allow = append([]string{web.Address(u)}, e.guard.Allow...)
		u.Path = strings.TrimSuffix(strings.TrimSuffix(u.Path, "/"), "/search") + "/search"
		e.name, e.parse, address = "SearXNG", parseSearXNG, u.String()
		values.Set("format", "json")
	}
	var err error
	if e.url, err = url.Parse(address); err == nil {
		e.url.RawQuery = values.Encode()
	}
	return e, err
}

type searchArgs struct {
	Query string `json:"query"`
	Limit int    `json:"limit,omitempty"`
}

func searchTool(es engines) *tool.Tool {
	return tool.New(tool.Spec{
		Name: "web.search", Risk: tool.External, Description: "Search the web",
		Keywords: "google online internet look up find out research news latest current today weather price", Aliases: []string{"search_web", "google"},
	}, func(_ context.Context, env *tool.Env, args searchArgs) (tool.Plan, error) {
		if strings.TrimSpace(args.Query) == "" {
			return tool.Plan{}, fault.New(fault.InvalidArguments, "the query is empty")
		}
		e, err := es.choose(env, args.Query)
		return tool.Plan{
			Summary: "search the web for " + args.Query,
			Effects: []policy.Effect{{Class: policy.Network, Target: args.Query, Why: "sends the query to " + e.name}},
			Run: func(ctx context.Context) (tool.Result, error) {
				r, err := e.do(ctx, e.guard)
				if err != nil {
					return tool.Result{}, err
				}
				hits, err := e.parse(r)
				if err != nil {
					return tool.Result{}, err
				}
				hits = hits[:min(len(hits), cmp.Or(max(args.Limit, 0), 5))]
				var lines []string
				for i, h := range hits {
					lines = append(lines, fmt.Sprintf("%d. %s\n%s\n%.300s", i+1, h.Title, h.URL, h.Snippet))
				}
				return tool.Result{Text: cmp.Or(strings.Join(lines, "\n\n"), "No results. Try fewer or other words."), Data: hits}, nil
			},
		}, err
	})
}

// unmarked is text without the tags and entities in which engines highlight words.
func unmarked(text string) string {
	root, err := html.Parse(strings.NewReader(text))
	if err != nil {
		return text
	}
	return words(root)
}

func parseBrave(r reply) ([]hit, error) {
	var doc struct {
		Web struct {
			Results []struct{ Title, URL, Description string }
		}
	}
	switch {
	case r.code == http.StatusUnauthorized, r.code == http.StatusForbidden, strings.Contains(string(r.body), "SUBSCRIPTION_TOKEN_INVALID") && r.code != http.StatusOK:
		return nil, fault.New(fault.AuthRejected, "Brave did not accept the key; the user must check BRAVE_API_KEY")
	case r.code != http.StatusOK || json.Unmarshal(r.body, &doc) != nil:
		return nil, fault.New(fault.NetworkError, "Brave answered %s, with no results; wait a moment and try again", r.status)
	}
	var hits []hit
	for _, result := range doc.Web.Results {
		hits = append(hits, hit{unmarked(result.Title), result.URL, unmarked(result.Description)})
	}
	return hits, nil
}

func parseSearXNG(r reply) ([]hit, error) {
	var doc struct {
		Results []struct{ Title, URL, Content string }
	}
	if r.code != http.StatusOK || json.Unmarshal(r.body, &doc) != nil {
		return nil, fault.New(fault.NetworkError, "SearXNG answered %s, with no JSON; the user must check web.searxng_url, and that search.formats in its settings has json", r.status)
	}
	var hits []hit
	for _, result := range doc.Results {
		hits = append(hits, hit{result.Title, result.URL, result.Content})
	}
	return hits, nil
}

func parseDuckDuckGo(r reply) ([]hit, error) {
	classed := func(class string) func(*html.Node) bool {
		return func(n *html.Node) bool { return dom.HasClass(n, class) }
	}
	var hits []hit
	root, err := html.Parse(strings.NewReader(string(r.body)))
	if err == nil && r.code == http.StatusOK {
		for _, result := range dom.FindAllNodes(root, classed("result")) {
			link := first(result, classed("result__a"))
			if link == nil || dom.HasClass(result, "result--ad") {
				continue
			}
			h := hit{Title: words(link), URL: dom.GetAttributeOr(link, "href", "")}
			if u, err := url.Parse(h.URL); err == nil {
				h.URL = cmp.Or(u.Query().Get("uddg"), h.URL) // The link goes by way of a redirect.
			}
			if snippet := first(result, classed("result__snippet")); snippet != nil {
				h.Snippet = words(snippet)
			}
			hits = append(hits, h)
		}
		if len(hits) > 0 || first(root, classed("no-results")) != nil {
			return hits, nil
		}
	}
	return nil, fault.New(fault.NetworkError, "DuckDuckGo gave no list of results (%s); it limits searches by programs. Try later, or the user can set BRAVE_API_KEY or web.searxng_url", r.status)
}
