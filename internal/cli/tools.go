package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"mynah/internal/fault"
	"mynah/internal/tool"
)

func (c *cli) toolsCommands() []*cobra.Command {
	tools := &cobra.Command{Use: "tools [FAMILY]", Short: "List, describe or call tools", Args: takes(0, 1), RunE: c.listTools}
	tools.AddCommand(
		&cobra.Command{Use: "inspect NAME", Short: "Describe a tool", Args: takes(1, 1), RunE: c.inspectTool},
		&cobra.Command{
			Use: "call NAME [JSON]", Short: "Call a tool, through the same gate as the model", Args: takes(1, -1), RunE: c.callTool,
			Example: `  mynah tools call fs.search '{"pattern":"TODO"}'`,
		},
	)
	return []*cobra.Command{tools}
}

func describeTool(t *tool.Tool) fields {
	return fields{"name": t.Name, "description": t.Description, "risk": t.Risk, "schema": t.Schema()}
}

func (c *cli) listTools(cmd *cobra.Command, args []string) error {
	a, err := c.app()
	if err != nil {
		return err
	}
	defer c.tellNotices(a)()
	tools, err := a.Tools(cmd.Context(), strings.Join(args, ""))
	if err != nil {
		return err
	}
	listed := []fields{}
	var text strings.Builder
	for _, t := range tools {
		listed = append(listed, describeTool(t))
		fmt.Fprintf(&text, "%-28s %-8s %s\n", t.Name, t.Risk, t.Description)
	}
	return c.show(fields{"tools": listed}, text.String())
}

func (c *cli) inspectTool(cmd *cobra.Command, args []string) error {
	a, err := c.app()
	if err != nil {
		return err
	}
	defer c.tellNotices(a)()
	t, err := a.Registry.Lookup(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	schema, err := json.MarshalIndent(t.Schema(), "", "  ")
	if err != nil {
		return err
	}
	return c.show(fields{"tool": describeTool(t), "tools": []fields{describeTool(t)}}, fmt.Sprintf("%s (%s): %s\n%s", t.Name, t.Risk, t.Description, schema))
}

func (c *cli) callTool(cmd *cobra.Command, args []string) error {
	if len(args) > 2 {
		return fault.New(fault.Usage, "the arguments must be one JSON object; put it in single quotes")
	}
	a, err := c.app()
	if err != nil {
		return err
	}
	if c.events {
		defer c.follow(a)()
	} else {
		defer c.tellNotices(a)()
	}
	if notice := a.TrustNotice(); notice != "" {
		a.Log.Notify("%s", notice)
	}
	call, out := a.Call(cmd.Context(), args[0], strings.Join(args[1:], ""))
	if call == nil || c.events {
		return out.Err()
	}
	doc, text := fields{"result": call.Result, "run_id": out.Run}, call.Result.Diff+call.Result.Text
	if !out.OK {
		return c.showFailure(doc, text, out.Error)
	}
	return c.show(doc, text)
}
