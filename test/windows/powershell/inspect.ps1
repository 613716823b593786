# Tells how PowerShell reads texts. It runs in the sandbox, calls one of its functions with each text, and prints JSON.
using namespace System.Management.Automation
using namespace System.Management.Automation.Language
param($Function, $EncodedTexts)

# The pipelines of a line, each a list of commands, each a list of arguments, each a list of the words between commas.
# For a line that has anything else, it gives the name of that instead.
function Read-Line($line) {
  $errors = $null
  $script = [Parser]::ParseInput($line, [ref]$null, [ref]$errors)
  if ($errors) { return @{ other = $errors[0].ErrorId } }
  $pipelines = [Collections.ArrayList]::new()
  foreach ($node in $script.FindAll({ $true }, $true)) {
    $kind = $node.GetType().Name
    $isPlain = switch -CaseSensitive ($kind) {
      ScriptBlockAst { $node -eq $script -and !$node.ScriptRequirements }
      NamedBlockAst { $node.Unnamed }
      { $_ -in 'PipelineAst', 'PipelineChainAst' } { !$node.Background }
      CommandAst { $node.InvocationOperator -eq 'Unknown' }
      FileRedirectionAst { $node.Location.Extent.Text -eq '$null' }
      VariableExpressionAst { $node.Parent -is [FileRedirectionAst] }
      default { $kind -match '^(CommandParameter|(String)?ConstantExpression|ArrayLiteral|MergingRedirection)Ast$' }
    }
    if (!$isPlain) { return @{ other = $kind } }
    if ($node -is [PipelineAst]) { $null = $pipelines.Add($node) }
  }
  @{
    pipelines = @(foreach ($pipeline in $pipelines) {
      , @(foreach ($command in $pipeline.PipelineElements) {
        @{
          words = @(foreach ($element in $command.CommandElements) { , @(Get-Words $element) })
        }
      })
    })
  }
}

function Get-Words($node) {
  if ($node -is [StringConstantExpressionAst]) { return $node.Value }
  if ($node -is [ArrayLiteralAst]) { return @(foreach ($element in $node.Elements) { Get-Words $element }) }
  if ($node -isnot [CommandParameterAst]) { return $node.Extent.Text }
  if (!$node.Argument) { return "-$($node.ParameterName)" }
  "-$($node.ParameterName):$((Get-Words $node.Argument) -join ',')"
}

# The cmdlet that a name runs, with the names and aliases of its parameters.
function Find-Cmdlet($name) {
  $command = $ExecutionContext.InvokeCommand.GetCommand($name, 'Alias, Function, Cmdlet')
  if ($command -is [AliasInfo]) { $command = $command.ResolvedCommand }
  if (!$command) { return @{} }
  @{
    name = $command.Name
    parameters = @(foreach ($one in $command.Parameters.Values) {
      @{ names = @($one.Name) + $one.Aliases; takesValue = !$one.SwitchParameter }
    })
  }
}

$standIns = @{}

# A script block that has a cmdlet's parameters and returns their values. The cmdlet itself does not run.
function New-StandIn($name) {
  $cmdlet = $ExecutionContext.InvokeCommand.GetCmdlet($name)
  $metadata = [CommandMetadata]::new($cmdlet)
  # The attribute that turns `utf8` into an encoding is not copied.
  if ($metadata.Parameters.ContainsKey('Encoding')) { $metadata.Parameters.Encoding.ParameterType = [string] }
  [scriptblock]::Create("
    $([ProxyCommand]::GetCmdletBindingAttribute($metadata)) param($([ProxyCommand]::GetParamBlock($metadata)))
    dynamicparam { Get-DynamicParameters $name }
    begin { `$PSBoundParameters } process {}")
}

$dynamic = @{}

# PowerShell binds a provider's parameters after the cmdlet's own, so `gci -Fi` means -Filter and not -File.
function Get-DynamicParameters($name) {
  $dynamic[$name] ??= @($ExecutionContext.InvokeCommand.GetCmdlet($name).Parameters.Values.Where{ $_.IsDynamic })
  $all = [RuntimeDefinedParameterDictionary]::new()
  foreach ($one in $dynamic[$name]) {
    $type = $one.Name -eq 'Encoding' ? [string] : $one.ParameterType
    $attributes = [Attribute[]]$one.Attributes.Where{ $_ -isnot [ArgumentTransformationAttribute] }
    $all.Add($one.Name, [RuntimeDefinedParameter]::new($one.Name, $type, $attributes))
  }
  $all
}

# What the real binder gives to each parameter, for a cmdlet's full name and its arguments. Only text is spelled out.
function Get-Binding($command) {
  $name, $arguments = $command.Split(' ', 2)
  $standIn = ($standIns[$name] ??= New-StandIn $name)
  # With a pipeline before it, a mandatory parameter may be missing.
  try { $bound = & ([scriptblock]::Create("@() | & `$standIn $arguments")) } catch { return @{ refusal = "$_" } }
  $values = @{}
  foreach ($key in $bound.Keys) {
    $items = @(foreach ($item in $bound[$key]) { $item })
    $isText = $items.Where{ $_ -is [enum] -or $_ -is [switch] }.Count -eq 0
    $values[$key] = $isText ? @(foreach ($item in $items) { "$item" }) : $null
  }
  @{ values = $values }
}

# What a program gets for these arguments, in each way of passing them. No wildcard matches in the empty folder.
function Get-Arguments($arguments) {
  Set-Location ([IO.Directory]::CreateDirectory('/tmp/empty/empty').FullName)
  $result = [ordered]@{}
  foreach ($PSNativeCommandArgumentPassing in 'Standard', 'Legacy') {
    [IO.File]::Delete('/tmp/arguments')
    & ([scriptblock]::Create("print-arguments $arguments"))
    $result[$PSNativeCommandArgumentPassing] = [IO.File]::ReadAllText('/tmp/arguments')
  }
  $result
}

$results = foreach ($encoded in $EncodedTexts.Split(' ')) {
  & $Function ([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($encoded)))
}
ConvertTo-Json @($results) -Depth 10 -Compress -EscapeHandling EscapeNonAscii
