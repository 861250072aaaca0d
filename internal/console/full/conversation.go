package full

import (
	"slices"
	"strings"

	"mynah/internal/console"
	"mynah/internal/console/markdown"
	"mynah/internal/console/text"
	"mynah/internal/console/theme"
	"mynah/internal/event"
	"mynah/internal/fault"
)

// margin is the indent of everything but the user's own words.
const margin = 2

// conversation turns events into the blocks of a transcript.
type conversation struct {
	transcript
	look *theme.Theme
	// reply is the one being streamed, or nil.
	reply *reply
	// listing is set while the last block is one of a list of calls, which need no gap between them.
	listing bool
	// asked is the call whose diff an approval has shown.
	asked string
	// answer and ending are what stays in the terminal: the last reply, and how its run ended.
	answer *reply
	ending []*block
}

type reply struct {
	stream markdown.Stream
	text   strings.Builder
	// blocks has a gap, and then one block for each of the stream's.
	blocks []*block
}

// open starts the transcript afresh.
func (c *conversation) open(look *theme.Theme, version string, recap console.Recap) {
	*c = conversation{look: look, width: c.width, height: c.height}
	c.add(banner(look, version))
	if recap.Messages > 0 {
		c.note(text.Muted, "Carrying on a conversation of "+console.Count(recap.Messages, "message")+".")
		c.write(recap.Answer, false)
		c.reply = nil
	}
}

// gap adds an empty row, unless both the last block and the next are items of a list.
func (c *conversation) gap(item bool) *block {
	gap := fixed("", func(int, bool) []text.Row { return []text.Row{nil} })
	if !item || !c.listing {
		c.add(gap)
	}
	c.listing = item
	return gap
}

func (c *conversation) observe(e event.Event, status console.Status, detail bool) {
	literal := status.Provider == "stub" // It answers with files and output, not with Markdown.
	switch e.Kind {
	case event.RunStart:
		c.answer, c.ending = nil, nil
	case event.Input:
		if e.Text != "" {
			c.user(e.Text)
		}
	case event.Stream:
		if e.Delta.Reset {
			c.withdraw()
		}
		c.write(e.Delta.Text, literal)
	case event.Reply:
		if c.reply == nil || strings.TrimSpace(c.reply.text.String()) != strings.TrimSpace(e.Message.Text) {
			c.withdraw()
			c.write(e.Message.Text, literal)
		}
		c.endReply()
		c.item(text.Muted, console.Byline(e.Model, status.Model))
	case event.Asked:
		c.asked = e.Call.ID
	case event.CallEnd:
		c.gap(true)
		c.add(callBlock(c.look, e.Call, e.Call.ID == c.asked))
	case event.Control:
		c.item(text.Secondary, console.Verdict(e.Verdict, detail))
	case event.Notice:
		c.note(text.Warning, e.Text)
	case event.RunEnd:
		c.endReply()
		if c.answer == nil || (e.Outcome.OK && strings.TrimSpace(c.answer.text.String()) != e.Outcome.Response) {
			c.write(e.Outcome.Response, literal)
			c.endReply()
		}
		c.end(e.Outcome)
	default:
	}
}

func (c *conversation) write(piece string, literal bool) {
	if c.reply == nil {
		if piece = strings.TrimLeft(piece, "\r\n"); strings.TrimSpace(piece) == "" {
			return
		}
		c.reply = &reply{stream: markdown.Stream{Symbols: &c.look.Symbols, Literal: literal}, blocks: []*block{c.gap(false)}}
	}
	r := c.reply
	r.text.WriteString(piece)
	r.stream.Write(piece)
	for _, b := range r.stream.Blocks[len(r.blocks)-1:] {
		drawn := &block{margin: margin, source: b.Source, draw: func(width int, _ bool) []text.Row { return b.Rows(width - 1) }}
		r.blocks = append(r.blocks, drawn)
		c.add(drawn)
	}
}

func (c *conversation) withdraw() {
	if c.reply != nil {
		c.remove(c.reply.blocks...)
		c.reply = nil
	}
}

func (c *conversation) endReply() {
	if c.reply != nil {
		c.answer, c.reply = c.reply, nil
	}
}

func (c *conversation) end(out *event.Outcome) {
	from := len(c.blocks)
	if out.Error != nil {
		c.failure(out.Error)
	}
	if console.EarnsReceipt(out) {
		style, mark := text.Muted, ""
		if out.Verified != nil && *out.Verified {
			style, mark = text.Success, c.look.Done+" "
		} else if out.Verified != nil {
			style, mark = text.Warning, c.look.Note+" "
		}
		c.gap(false)
		c.add(paragraph(style, mark, console.Receipt(out.Receipt)))
	}
	c.ending = slices.Clone(c.blocks[from:])
}

func (c *conversation) user(message string) {
	c.gap(false)
	c.add(userBlock(c.look, message))
}

// item is a line in the list of calls.
func (c *conversation) item(style text.Style, line string) {
	if line != "" {
		c.gap(true)
		c.add(paragraph(style, c.look.Bullet+" ", line))
	}
}

func (c *conversation) note(style text.Style, message string) {
	if message != "" {
		c.gap(false)
		c.add(paragraph(style, c.look.Note+" ", message))
	}
}

func (c *conversation) failure(err error) {
	if fault.Is(err, fault.Cancelled) {
		c.note(text.Muted, console.Failure(err))
		return
	}
	c.gap(false)
	c.add(paragraph(text.Failure, c.look.Failed+" ", console.Failure(err)))
}

// output shows what a slash command returned.
func (c *conversation) output(output string) {
	if output != "" {
		c.gap(false)
		c.add(outputBlock(c.look, output))
	}
}

// parting is what stays in the terminal when the console has closed.
func (c *conversation) parting(width int) []text.Row {
	blocks := c.ending
	if c.answer != nil {
		blocks = slices.Concat(c.answer.blocks, blocks)
	}
	var rows []text.Row
	for _, b := range blocks[min(1, len(blocks)):] {
		rows = append(rows, b.draw(max(width, 2), false)...)
	}
	return rows
}
