-- Edits the open file as a person would, through Neovim's own client, and prints what it saw as JSON.
local seen = {}

local function wait_for(what, is_done)
  assert(vim.wait(60000, is_done, 20), "timed out waiting for " .. what)
end

local function ask(method, row, column, extra)
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = row, character = column } }
  params = vim.tbl_extend("force", params, extra or {})
  local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000))
  return assert(answer.result, vim.inspect(answer))
end

local function diagnostics()
  return vim.tbl_map(function(each)
    return { each.lnum, each.col, each.end_col, each.message }
  end, vim.diagnostic.get(0))
end

local function edit()
  wait_for("the first diagnostics", function() return #diagnostics() > 0 end)
  seen.opened = diagnostics()

  local place = { line = 3, character = 0 }
  local fixes = ask("codeAction", 3, 0, { range = { start = place, ["end"] = place }, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(fixes[1].edit, "utf-16")
  wait_for("the fix to clear them", function() return #diagnostics() == 0 end)

  vim.api.nvim_buf_set_lines(0, -1, -1, false, { "turn " })
  wait_for("those of a half-typed line", function() return #diagnostics() > 0 end)
  seen.completion = vim.tbl_map(function(item) return item.label end, ask("completion", 5, 5))
  vim.api.nvim_buf_set_text(0, 5, 5, 5, 5, { "Bob" })

  seen.hover = ask("hover", 3, 10).contents.value
  seen.definition = ask("definition", 5, 6)[1].range.start
  seen.colour = ask("documentColor", 0, 0)[1].color
  seen.tokens = #ask("semanticTokens/full", 0, 0).data / 5
  vim.lsp.util.apply_workspace_edit(ask("rename", 5, 6, { newName = "Big Bob" }), "utf-16")
  local tidy = ask("formatting", 0, 0, { options = { tabSize = 2, insertSpaces = true } })
  vim.lsp.util.apply_text_edits(tidy, vim.api.nvim_get_current_buf(), "utf-16")
  vim.cmd("silent write")
end

local succeeded, fault = pcall(edit)
io.stdout:write(vim.json.encode(succeeded and seen or { fault = fault }))
vim.cmd("qall!")
