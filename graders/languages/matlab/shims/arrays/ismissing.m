function answer = ismissing(values)
  if iscellstr(values)
    answer = cellfun('isempty', values);
  else
    answer = isnan(values);
  end
end
