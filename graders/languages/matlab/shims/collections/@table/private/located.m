function index = located(index, names)
  % Rows or columns that may be given by name, as numbers.
  index = croupier_plain(index);
  if iscell(index) || ischar(index) && ~strcmp(index, ':')
    [are_known, index] = ismember(index, names);
    if ~all(are_known)
      croupier_lacks('a table has no row, column or property of that name');
    end
  elseif ischar(index) && ~isempty(names)
    index = 1:numel(names);
  end
end
