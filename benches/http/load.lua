-- A script for wrk. Its arguments are a request, such as "POST /solve", and a file of puzzles.
-- It sends the puzzles in turn as JSON grids, and prints its figures as a line of JSON.

---@type string[]
local requests = {}
local last_sent = 0

---@param file string
---@return string[]
local function read_grids(file)
  local grids = {}
  for line in io.lines(file) do
    local cells = line:match("^" .. ("[%d.]"):rep(81))
    if cells then
      local rows = cells:gsub("%.", "0"):gsub((("(.)"):rep(9)), "[%1,%2,%3,%4,%5,%6,%7,%8,%9],")
      grids[#grids + 1] = "[" .. rows:sub(1, -2) .. "]"
    end
  end
  assert(#grids > 0, file .. " has no line that starts with 81 cells")
  return grids
end

---@param method string
---@param path string
---@param file string
---@return string[]
local function bodies(method, path, file)
  if method == "GET" or path:find("^/puzzles") then
    return { "" }
  end
  local grids = read_grids(file)
  if path == "/solve/batch" then
    return { '{"grids":[' .. table.concat(grids, ",", 1, math.min(#grids, 1000)) .. "]}" }
  end
  for index, grid in ipairs(grids) do
    grids[index] = '{"grid":' .. grid .. "}"
  end
  return grids
end

---@param args string[]
function init(args)
  local method, path = args[1]:match("(%u+) (.+)")
  for index, body in ipairs(bodies(method, path, args[2])) do
    local headers = { Host = wrk.headers.Host, ["Content-Type"] = "application/json" }
    requests[index] = wrk.format(method, path, headers, body)
  end
  -- Collecting what this function left behind would stall the load, and count as the server's latency.
  collectgarbage("collect")
end

---@return string
function request()
  last_sent = last_sent % #requests + 1
  return requests[last_sent]
end

---@param summary table
---@param latency { percentile: fun(self, percent: number): number }
function done(summary, latency)
  local errors = summary.errors
  local lost = errors.connect + errors.read + errors.write + errors.timeout
  local figures = '{"requests":%d,"refused":%d,"lost":%d,"seconds":%f,"p50_ms":%f,"p99_ms":%f}'
  local p50, p99 = latency:percentile(50) / 1000, latency:percentile(99) / 1000
  print(figures:format(summary.requests, errors.status, lost, summary.duration / 1e6, p50, p99))
end
