function joined = plus(left, right)
  left = croupier_texts(left);
  right = croupier_texts(right);
  if isscalar(left) && isscalar(right) && ischar(left{1}) && ischar(right{1})
    joined = string([left{1}, right{1}]);
    return
  end
  [left, right] = expanded(left, right);
  texts = cellfun(@horzcat, left, right, 'UniformOutput', false);
  texts(~cellfun('isclass', left, 'char') | ~cellfun('isclass', right, 'char')) = {[]};
  joined = string(texts);
end
