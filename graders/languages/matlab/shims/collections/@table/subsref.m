function varargout = subsref(self, path)
  step = path(1);
  if strcmp(step.subs, 'Properties')
    value = struct('VariableNames', {self.names}, 'RowNames', {self.labels});
  elseif step.type(1) == '.'
    value = self.columns{located(step.subs, self.names)};
  else
    picked = located(step.subs{1}, self.labels);
    kept = located(step.subs{2}, self.names);
    value = self;
    value.columns = cellfun(@(column) column(picked, :), self.columns(kept), 'UniformOutput', false);
    value.names = self.names(kept);
    if ~isempty(self.labels)
      value.labels = self.labels(picked);
    end
    if step.type(1) == '{'
      value = horzcat(value.columns{:});
    end
  end
  if numel(path) > 1
    value = subsref(value, path(2:end));
  end
  varargout = {value};
end
