function self = subsasgn(self, path, value)
  step = path(1);
  if strcmp(step.subs, 'Properties') && numel(path) == 2 && strcmp(path(2).subs, 'VariableNames')
    self.names = cellstr(value)(:)';
  elseif strcmp(step.subs, 'Properties') && numel(path) == 2 && strcmp(path(2).subs, 'RowNames')
    self.labels = cellstr(value)(:);
  elseif step.type(1) == '.' && isscalar(path) && ~isempty(value)
    k = find([strcmp(step.subs, self.names), true], 1);
    self.names{k} = step.subs;
    self.columns{k} = value;
  elseif step.type(1) == '.' && ~isscalar(path)
    k = located(step.subs, self.names);
    self.columns{k} = subsasgn(self.columns{k}, path(2:end), value);
  elseif isscalar(path) && isscalar(value) && isscalar(located(step.subs{2}, self.names)) && ~isa(value, 'table')
    k = located(step.subs{2}, self.names);
    if step.type(1) == '(' && ~iscell(self.columns{k})
      value = value{1};
    end
    self.columns{k} = subsasgn(self.columns{k}, substruct('()', {located(step.subs{1}, self.labels), ':'}), value);
  else
    croupier_lacks('this kind of assignment into a table');
  end
end
