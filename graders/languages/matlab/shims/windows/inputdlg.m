function answers = inputdlg(prompts, varargin)
  croupier_dialog('inputdlg');
  prompts = cellstr(string(prompts));
  answers = cellfun(@(prompt) croupier_read_line([prompt ' ']), prompts(:), 'UniformOutput', false);
end
