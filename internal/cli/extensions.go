package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"mynah/internal/app"
	"mynah/internal/extend"
	"mynah/internal/fault"
)

func (c *cli) extensionCommands() []*cobra.Command {
	command := func(use, short string, words int, run func(context.Context, *app.App, []string) error) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Args: takes(words, words), RunE: func(cmd *cobra.Command, args []string) error {
			a, err := c.app()
			if err != nil {
				return err
			}
			return run(cmd.Context(), a, args)
		}}
	}
	plugins := command("plugins", "List the plugins, with their state and errors", 0, c.listPlugins)
	plugins.AddCommand(command("list", plugins.Short, 0, c.listPlugins))
	return []*cobra.Command{
		plugins,
		group("mcp", "Use MCP servers, or be one",
			command("list", "List the servers, and start none", 0, c.listServers),
			command("doctor", "Connect to each enabled server", 0, c.checkServers),
			command("enable NAME", "Say yes to one of a trusted project's servers", 1, c.approveServer(true)),
			command("disable NAME", "Take that yes back", 1, c.approveServer(false)),
			command("serve", "Offer memory and the world to other agents, on stdin and stdout", 0, func(ctx context.Context, a *app.App, _ []string) error {
				return a.ServeMCP(ctx, c.in, c.out)
			}),
		),
		{Use: "acp", Short: "Work inside an editor, by the Agent Client Protocol", Args: takes(0, 0), RunE: func(cmd *cobra.Command, _ []string) error {
			return app.ServeACP(cmd.Context(), c.opts, c.in, c.out)
		}},
	}
}

func (c *cli) listPlugins(ctx context.Context, a *app.App, _ []string) error {
	plugins := a.Extensions().CheckPlugins(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return c.show(fields{"plugins": plugins}, a.Extensions().DescribePlugins(plugins))
}

func (c *cli) listServers(_ context.Context, a *app.App, _ []string) error {
	servers := a.Extensions().Servers()
	return c.show(fields{"servers": servers}, a.Extensions().DescribeServers(servers))
}

func (c *cli) checkServers(ctx context.Context, a *app.App, _ []string) error {
	servers := a.Extensions().CheckServers(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var broken []string
	var code fault.Code
	for _, s := range servers {
		if s.State == extend.Failed || s.State == extend.Invalid {
			broken, code = append(broken, s.Name), s.Error.Code
		}
	}
	doc, text := fields{"servers": servers}, a.Extensions().DescribeServers(servers)
	if broken != nil {
		return c.showFailure(doc, text, fault.New(code, "not every server works: %s", strings.Join(broken, ", ")))
	}
	return c.show(doc, text)
}

func (c *cli) approveServer(yes bool) func(context.Context, *app.App, []string) error {
	return func(ctx context.Context, a *app.App, args []string) error {
		if err := a.Extensions().Approve(args[0], yes, c.opts.DryRun); err != nil {
			return err
		}
		if c.opts.DryRun {
			fmt.Fprintln(c.errOut, "mynah: dry run, so nothing was changed")
		}
		return c.listServers(ctx, a, nil)
	}
}
