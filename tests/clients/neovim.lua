-- Types a blocker, applies a fix and prints what it saw, as JSON. Run with the manual's init.lua.
local seen = {}

local function codes(buffer)
  return vim.tbl_map(function(found)
    return found.code
  end, vim.diagnostic.get(buffer))
end

local function wait_for(what, condition)
  assert(vim.wait(120000, condition, 10), "gave up waiting for " .. what)
end

local function keys(typed)
  vim.api.nvim_feedkeys(vim.keycode(typed), "mtx", false)
end

local function open(name)
  vim.cmd.edit(name)
  wait_for("the server", function()
    local client = vim.lsp.get_clients({ bufnr = 0 })[1]
    return client and client.initialized
  end)
  return vim.api.nvim_get_current_buf()
end

local function wait_for_count(buffer, count)
  wait_for(count .. " diagnostics", function()
    return #codes(buffer) == count
  end)
end

local function choose_action(start)
  vim.ui.select = function(items, options, choose)
    choose(vim.iter(items):find(function(item)
      return vim.startswith(options.format_item(item), start)
    end))
  end
  keys("gra")
end

local model = open("model.py")
keys("/relu<CR>cwlgamma<Esc>")
wait_for_count(model, 1)
seen.blocker = codes(model)

keys("K")
wait_for("the explanation", function()
  return vim.b[model].lsp_floating_preview
end)
local explanation = vim.api.nvim_win_get_buf(vim.b[model].lsp_floating_preview)
seen.hover = vim.api.nvim_buf_get_lines(explanation, 0, 1, true)[1]

choose_action("Ignore")
wait_for_count(model, 0)
seen.ignored = vim.trim(vim.api.nvim_get_current_line())

local export = open("export.py")
keys("/dynamo_export<CR>f,wi(<Esc>f)i)<Esc>")
wait_for_count(export, 1)
seen.mistake = codes(export)
choose_action("Fix")
wait_for_count(export, 0)
seen.fixed = vim.api.nvim_get_current_line()

io.stdout:write(vim.json.encode(seen))
vim.cmd("qall!")
