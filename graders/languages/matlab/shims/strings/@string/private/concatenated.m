function joined = concatenated(along, parts)
  for k = 1:numel(parts)
    parts{k} = croupier_texts(parts{k});
  end
  joined = string(cat(along, parts{~cellfun('isempty', parts)}));
end
