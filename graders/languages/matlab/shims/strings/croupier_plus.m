function joined = croupier_plus(varargin)
  % "text" + a + b ..., without making a string at each step. The first part comes as characters.
  parts = varargin;
  for k = find(~cellfun('isclass', parts, 'char'))
    if isobject(parts{k})
      parts{k} = croupier_plain(parts{k});
    elseif isscalar(parts{k}) && isfloat(parts{k}) && parts{k} == parts{k}
      parts{k} = matlab_num2str(parts{k});
    end
  end
  if cellfun('isclass', parts, 'char') & cellfun('size', parts, 1) < 2
    joined = string([parts{:}]);
    return
  end
  joined = string(varargin{1});
  for k = 2:nargin
    joined = joined + varargin{k};
  end
end
