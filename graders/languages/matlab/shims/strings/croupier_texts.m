function texts = croupier_texts(value)
  % The elements that a value has as a string array, in cells. The string class has its own method.
  if ischar(value)
    texts = {value};
    if rows(value) > 1
      texts = num2cell(value, 2);
    end
  elseif iscell(value)
    texts = value;
    for k = find(~cellfun('isclass', value, 'char') & ~cellfun('isempty', value))(:)'
      texts(k) = croupier_texts(value{k});
    end
  elseif islogical(value)
    texts = reshape({'false', 'true'}(value + 1), size(value));
  elseif isnumeric(value)
    texts = cell(size(value));
    for k = find(~isnan(value))(:)'
      texts{k} = matlab_num2str(value(k));
    end
  else
    croupier_lacks(sprintf('making a string of a %s', class(value)));
  end
end
