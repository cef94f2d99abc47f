function self = subsasgn(self, path, added)
  if ~isscalar(path) || path.type(1) ~= '(' || isnumeric(added) && isempty(added)
    croupier_lacks('this kind of assignment into a dictionary');
  end
  wanted = convertCharsToStrings(path.subs{1});
  if ischar(added)
    added = string(added);
  end
  for k = 1:numel(wanted)
    [is_known, place] = isKey(self, wanted(k));
    value = added(min(k, numel(added)));
    if is_known
      self.values = subsasgn(self.values, substruct('()', {place}), value);
    else
      self.keys = [self.keys; wanted(k)];
      self.values = [self.values; value];
    end
  end
end
