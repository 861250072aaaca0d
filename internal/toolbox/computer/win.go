package computer

import (
	"context"
	"encoding/json"
	"strings"

	"mynah/internal/host"
	"mynah/internal/toolbox/program"
)

// windows is a desktop that is driven with PowerShell.
type windows struct{ runner *host.Runner }

const windowsPrelude = `$ErrorActionPreference = 'Stop'; [Console]::OutputEncoding = [Text.Encoding]::UTF8
Add-Type -AssemblyName System.Windows.Forms, System.Drawing
Add-Type -Namespace Native -Name User -MemberDefinition '
	[DllImport("user32")] public static extern bool SetProcessDPIAware();
	[DllImport("user32")] public static extern bool SetCursorPos(int x, int y);
	[DllImport("user32")] public static extern bool GetWindowRect(IntPtr window, [Out] int[] box);
	[DllImport("user32")] public static extern void mouse_event(int flags, int x, int y, int data, IntPtr extra);
	[DllImport("user32")] public static extern void keybd_event(byte key, byte scan, int flags, IntPtr extra);'
$user = [Native.User]; [void]$user::SetProcessDPIAware()
$a = ConvertFrom-Json $env:MYNAH_VALUES; $screen = [Windows.Forms.Screen]::PrimaryScreen.Bounds
`

// script runs PowerShell in which $a is the array of values. They reach it as data, never as code.
func (d windows) script(ctx context.Context, body string, values ...any) (string, error) {
	encoded, _ := json.Marshal(append([]any{}, values...))
	return run(ctx, d.runner, program.Program{Name: "powershell.exe", Env: []string{"MYNAH_VALUES=" + string(encoded), "MYNAH_SCRIPT=" + windowsPrelude + body}},
		"-NoProfile", "-NonInteractive", "-Command", "Invoke-Expression $env:MYNAH_SCRIPT")
}

func (d windows) observe(ctx context.Context) (string, error) {
	return d.script(ctx, `$at = [Windows.Forms.Cursor]::Position
		"The screen is $($screen.Width) by $($screen.Height), with the pointer at $($at.X),$($at.Y)."
		Get-Process | Where-Object MainWindowTitle | ForEach-Object {
			$box = [int[]]::new(4); [void]$user::GetWindowRect($_.MainWindowHandle, $box)
			"$($_.MainWindowTitle) at $($box[0]),$($box[1]), $($box[2] - $box[0]) by $($box[3] - $box[1])"
		}`)
}

func (d windows) capture(ctx context.Context, path string) error {
	_, err := d.script(ctx, `$image = [Drawing.Bitmap]::new($screen.Width, $screen.Height)
		[Drawing.Graphics]::FromImage($image).CopyFromScreen(0, 0, 0, 0, $image.Size)
		$image.Save($a[0], [Drawing.Imaging.ImageFormat]::Png)`, path)
	return err
}

func (d windows) click(ctx context.Context, x, y int, button string, times int) error {
	downAndUp := map[string]int{"left": 0x06, "right": 0x18, "middle": 0x60}[button]
	_, err := d.script(ctx, `[void]$user::SetCursorPos($a[0], $a[1]); 1..$a[3] | ForEach-Object { $user::mouse_event($a[2], 0, 0, 0, 0) }`, x, y, downAndUp, times)
	return err
}

func (d windows) write(ctx context.Context, text string) error {
	pairs := []string{"\n", "{ENTER}", "\t", "{TAB}"}
	for special := range strings.SplitSeq("+^%~(){}[]", "") {
		pairs = append(pairs, special, "{"+special+"}")
	}
	_, err := d.script(ctx, `[Windows.Forms.SendKeys]::SendWait($a[0])`, strings.NewReplacer(pairs...).Replace(text))
	return err
}

func (d windows) press(ctx context.Context, c chord) error {
	var codes []any
	for _, k := range append(c.held, c.key) {
		codes = append(codes, k.windows)
	}
	_, err := d.script(ctx, `$a = @($a); foreach ($flags in 0, 2) { $a | ForEach-Object { $user::keybd_event($_, 0, $flags, 0) }; [array]::Reverse($a) }`, codes...)
	return err
}

func (d windows) scroll(ctx context.Context, across, down int) error {
	const notch, wheel, sideways = 120, 0x0800, 0x1000
	values := []any{wheel, -down * notch}
	if across != 0 {
		values = []any{sideways, across * notch}
	}
	_, err := d.script(ctx, `$user::mouse_event($a[0], 0, 0, $a[1], 0)`, values...)
	return err
}
