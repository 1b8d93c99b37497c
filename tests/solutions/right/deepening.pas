{ Depth first, keeping the soonest minute for each cell and time left. }
program deepening;
const never = 1000;
var
  maze: array[0..9, 0..9] of longint;
  soonest: array[1..8, 1..8, 1..6] of longint;
  cases, rows, columns, y, x, left, best: longint;

procedure explore(y, x, left, minutes: longint);
begin
  if (maze[y, x] = 0) or (left = 0) or (minutes >= best) then exit;
  if maze[y, x] = 3 then best := minutes;
  if maze[y, x] = 4 then left := 6;
  if minutes >= soonest[y, x, left] then exit;
  soonest[y, x, left] := minutes;
  explore(y + 1, x, left - 1, minutes + 1);
  explore(y - 1, x, left - 1, minutes + 1);
  explore(y, x + 1, left - 1, minutes + 1);
  explore(y, x - 1, left - 1, minutes + 1)
end;

begin
  read(cases);
  while cases > 0 do begin
    read(rows, columns);
    fillchar(maze, sizeof(maze), 0);
    for y := 1 to rows do for x := 1 to columns do begin
      read(maze[y, x]);
      for left := 1 to 6 do soonest[y, x, left] := never
    end;
    best := never;
    for y := 1 to rows do for x := 1 to columns do
      if maze[y, x] = 2 then explore(y, x, 6, 0);
    if best = never then writeln(-1) else writeln(best);
    dec(cases)
  end
end.
