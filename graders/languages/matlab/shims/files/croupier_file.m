function path = croupier_file(name)
  % The path that the student's computer meant by this name. manuals/languages.md gives the rule.
  path = name;
  if ~ischar(name) || isempty(name) || is_there(name)
    return
  end
  parts = strsplit(strrep(name, '\', '/'), '/');
  folder = merge(isempty(parts{1}), '/', './');
  for part = parts(1:end - 1)
    folder = [folder, as_spelt(folder, part{1}), '/'];
  end
  nearby = ['./' as_spelt('./', parts{end})];
  path = [folder, as_spelt(folder, parts{end})];
  if ~isfolder(folder) && ~isempty(parts{end}) && (is_there(nearby) || any(parts{1} == ':'))
    path = nearby;
  elseif isscalar(parts) && ~is_there(path)
    path = name;
  end
end

function part = as_spelt(folder, part)
  present = readdir(folder);
  found = present(strcmpi(present, part));
  if ~isempty(found) && ~any(strcmp(found, part))
    part = found{1};
  end
end

function answer = is_there(path)
  % What is closed to the program counts as there, so that it gets the real refusal.
  answer = ~isempty(stat(path)) || errno() == errno_list().EACCES;
end
