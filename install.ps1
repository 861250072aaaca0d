<#
.SYNOPSIS
Installs mynah for the current user, on Windows. See docs/install.md.
.PARAMETER Source
A release address or folder, a .zip archive, a git URL or a checkout.
.PARAMETER BinDir
Where mynah goes.
.PARAMETER Sha256
The archive's checksum, if there is no checksums.txt beside it.
.PARAMETER Ref
The git branch or tag.
.PARAMETER Yes
Run `mynah setup --yes`, which may install Ollama and download models.
#>
param(
    [string]$Source,
    [string]$BinDir = (Join-Path $env:LOCALAPPDATA 'Programs/mynah'),
    [string]$Sha256,
    [string]$Ref,
    [switch]$NoPath,
    [switch]$NoSetup,
    [switch]$Yes
)

# The block keeps these names and preferences out of the session of whoever pipes this script to iex.
& {
    $ErrorActionPreference = 'Stop'
    $ProgressPreference = 'SilentlyContinue'

    # The copy that is published with a release has that release's address here.
    $default_source=''

    function Read-Checksums($Folder) {
        $sums = @{}
        $list = Join-Path $Folder 'checksums.txt'
        if (Test-Path -LiteralPath $list) {
            foreach ($line in Get-Content -LiteralPath $list) {
                if ($line -match '^([0-9a-f]{64})\s+\*?(?:\./)?(\S+)\s*$') { $sums[$Matches[2]] = $Matches[1] }
            }
        }
        $sums
    }

    function Select-Archive($Folder) {
        $arch = if ('ARM64' -in $env:PROCESSOR_ARCHITECTURE, $env:PROCESSOR_ARCHITEW6432) { 'arm64' } else { 'amd64' }
        $pattern = '^mynah_(\d+\.\d+\.\d+)([0-9A-Za-z.+-]*)_windows_' + $arch + '\.zip$'
        $name = (Read-Checksums $Folder).Keys | Where-Object { $_ -match $pattern } |
            Sort-Object { [version]($_ -replace $pattern, '$1') }, { -not ($_ -replace $pattern, '$2') } | Select-Object -Last 1
        if (-not $name) { throw "$Source has no release for Windows on $arch." }
        $name
    }

    function Expand-Program($Archive) {
        if ($Ref) { throw '-Ref is for a git URL or a checkout. For another release, name its archive.' }
        $file = Get-Item -LiteralPath $Archive
        $sum = if ($Sha256) { $Sha256 } else { (Read-Checksums $file.DirectoryName)[$file.Name] }
        if (-not $sum) { throw "There is no checksum for $Archive. Put its checksums.txt beside it, or give -Sha256." }
        if ((Get-FileHash -LiteralPath $file.FullName -Algorithm SHA256).Hash -ne $sum) {
            throw "$($file.Name) does not match its SHA-256 checksum, so nothing was installed. Download it again."
        }
        Expand-Archive -LiteralPath $file.FullName -DestinationPath $built
    }

    function Save-ReleaseFile($Address, $Name) {
        try { Invoke-WebRequest -UseBasicParsing -Uri "$Address/$Name" -OutFile (Join-Path $work $Name) }
        catch { throw "$Address/$Name could not be downloaded ($_). Check the address; a git URL must end in .git." }
    }

    function Get-Release($Address) {
        if (([uri]$Address).Scheme -ne 'https' -and -not ([uri]$Address).IsLoopback) {
            throw 'A release address must use https, unless it is on this machine.'
        }
        $name = $null
        if ($Address -match '^(.*)/([^/\\]+\.zip)$') { $Address, $name = $Matches[1], $Matches[2] }
        if (-not ($name -and $Sha256)) { Save-ReleaseFile $Address 'checksums.txt' }
        if (-not $name) { $name = Select-Archive $work }
        Save-ReleaseFile $Address $name
        Expand-Program (Join-Path $work $name)
    }

    function Build-Program {
        if ($Sha256) { throw '-Sha256 is for an archive. Choose a git revision with -Ref.' }
        foreach ($program in 'git', 'go') {
            if (-not (Get-Command $program -ErrorAction SilentlyContinue)) { throw "Building from source needs $program. Install that first." }
        }
        $clone = Join-Path $work 'source'
        $options = @('--quiet') + @(if ($Ref) { '--branch', $Ref }) + '--'
        git clone @options ($Source -replace '^git\+') $clone
        if ($LASTEXITCODE) { throw "$Source could not be cloned." }
        # Commits after a tag go behind a plus, so that the tag's own release does not seem newer.
        $described = (git -C $clone describe --tags --match 'v[0-9]*' --always) -replace '^v' -replace '-(\d+-g[0-9a-f]+)$', '+$1' -replace '^(?=[0-9a-f]+$)', '0.0.0+'
        $cgo, $env:CGO_ENABLED = $env:CGO_ENABLED, '0'
        try { go build -C $clone "-ldflags=-s -w -X mynah/internal/cli.version=$described" -o (Join-Path $built 'mynah.exe') ./cmd/mynah }
        finally { $env:CGO_ENABLED = $cgo }
        if ($LASTEXITCODE) { throw 'The build failed.' }
    }

    function Add-ToPath($Folder) {
        # Read unexpanded, so that entries such as %USERPROFILE%\bin stay as they are.
        $key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
        $entries = @($key.GetValue('Path', '', 'DoNotExpandEnvironmentNames') -split ';' | Where-Object { $_ })
        if ($Folder -in $entries) { return }
        $key.SetValue('Path', (($entries + $Folder) -join ';'), 'ExpandString')
        # Any change made this way tells running programs to read the environment again.
        [Environment]::SetEnvironmentVariable('MYNAH_INSTALLING', [NullString]::Value, 'User')
        $env:Path += ";$Folder"
        Write-Host "Added $Folder to your PATH."
    }

    if (-not $Source) { $Source = $default_source }
    if (-not $Source) { throw 'This copy knows no release address. Give one, or an archive, a git URL or a checkout.' }
    $work = (New-Item -ItemType Directory -Path (Join-Path ([IO.Path]::GetTempPath()) ([guid]::NewGuid()))).FullName
    $built = Join-Path $work 'built'
    try {
        if ($Source -match '\.git/?$|^(git\+|git@|ssh://|file://)') { Build-Program }
        elseif ($Source -match '^https?://') { Get-Release $Source.TrimEnd('/') }
        elseif (Test-Path -LiteralPath $Source -PathType Leaf) { Expand-Program $Source }
        elseif (Test-Path -LiteralPath (Join-Path $Source 'checksums.txt')) { Expand-Program (Join-Path $Source (Select-Archive $Source)) }
        elseif (Test-Path -LiteralPath (Join-Path $Source '.git')) { Build-Program }
        else { throw "$Source is not an archive, a release or a git repository." }

        $version = & (Join-Path $built 'mynah.exe') --version
        if ($LASTEXITCODE) { throw 'The program does not start on this machine, so nothing was installed.' }
        $folder = (New-Item -ItemType Directory -Force -Path $BinDir).FullName
        $mynah = Join-Path $folder 'mynah.exe'
        Copy-Item -LiteralPath (Join-Path $built 'mynah.exe') -Destination "$mynah.new" -Force
        # A running program can be moved, but not replaced.
        if (Test-Path -LiteralPath $mynah) { Move-Item -LiteralPath $mynah -Destination "$mynah.old" -Force }
        Move-Item -LiteralPath "$mynah.new" -Destination $mynah
        Remove-Item -LiteralPath "$mynah.old" -ErrorAction SilentlyContinue
        Write-Host "Installed $version at $mynah"
    }
    finally { Remove-Item -LiteralPath $work -Recurse -Force -ErrorAction SilentlyContinue }

    if (-not $NoPath) { Add-ToPath $folder }
    if ($NoSetup -or ([Console]::IsInputRedirected -and -not $Yes)) {
        Write-Host 'Next, choose a model with `mynah setup`.'
        return
    }
    if ($Yes) { & $mynah setup --yes } else { & $mynah setup }
    if ($LASTEXITCODE) { throw 'mynah is installed, but has no model yet. Run `mynah setup`.' }
}
